// Speed and size through every interface, beside the peers: npm run bench -- KIT
import { timeCommands } from './speed/commands.ts';
import { timeExtension } from './speed/extension.ts';
import { timeLibrary } from './speed/library.ts';

timeCommands();
await timeLibrary();
await timeExtension();
await import('./typing.ts');
