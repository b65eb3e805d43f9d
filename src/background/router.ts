import { formatError } from '../locales/translate.ts';
import type { Reply } from '../protocol/field-messages.ts';
import type { Service } from '../service/index.ts';
import { loadInterfaceLanguage } from './interface-language.ts';
import { getSenderContext, isExtensionPage, type MessageSender } from './sender.ts';
import type { SiteAccess } from './site-access.ts';
import { injectPanels } from './tabs.ts';

interface Message {
  type: string;
  file?: unknown;
  /** The `blob:` URL of `file`. */
  fileUrl?: string;
}

export type MessageListener = (message: unknown, sender: MessageSender) => Promise<Reply<object>>;

function hasHandler<T extends object>(handlers: T, type: string): type is keyof T & string {
  return Object.hasOwn(handlers, type);
}

/**
 * Firefox clones a `Blob` into a message, but cannot fetch a private window's `blob:` URL from the background.
 * Chromium serialises messages as JSON, so there the file is fetched from its URL.
 */
async function resolveFile(message: Message): Promise<Message> {
  if (!message.fileUrl || message.file instanceof Blob) return message;
  return { ...message, file: await (await fetch(message.fileUrl)).blob() };
}

export function createMessageListener(service: Service, siteAccess: SiteAccess): MessageListener {
  const { fieldHandlers, popupHandlers } = service;

  async function dispatchMessage(message: Message, sender: MessageSender): Promise<object> {
    const { type } = message;
    if (type === 'injectPanels') return injectPanels(sender);
    if (hasHandler(fieldHandlers, type)) {
      return fieldHandlers[type](message as never, await getSenderContext(sender, siteAccess));
    }
    if (hasHandler(popupHandlers, type) && isExtensionPage(sender)) {
      return popupHandlers[type]((await resolveFile(message)) as never);
    }
    throw new Error(`request type "${type}" is not available to this sender`);
  }

  return (message, sender) =>
    dispatchMessage(message as Message, sender).then(
      (value) => ({ ok: true, value }),
      async (error: unknown) => {
        await loadInterfaceLanguage(service);
        return { ok: false, error: formatError(error) };
      },
    );
}
