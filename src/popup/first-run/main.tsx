import type { VNode } from 'preact';
import icon from '../../../icons/icon.svg';
import { extensionHost, onNotification, requestStatus } from '../../content/extension-host.ts';
import { DocumentController } from '../../editor/index.ts';
import { getMessage } from '../../locales/translate.ts';
import { useActions } from '../actions.tsx';
import { AutocorrectSwitch, DefaultLanguageSelect, InterfaceLanguageSelect } from '../controls/preference-controls.tsx';
import { PreferredLanguages } from '../controls/preferred-languages.tsx';
import { SiteAccessNotice } from '../controls/site-access-notice.tsx';
import { mountPage } from '../mount.tsx';
import { Guide } from './guide.tsx';
import { Practice } from './practice.tsx';
import { Shortcuts } from './shortcuts.tsx';
import './first-run.css';

// Browsers run no content script in an extension's own pages, so this one starts Tuzet itself.
await requestStatus();
const editor = new DocumentController(extensionHost, () => import('../../editor/panels.ts'));
onNotification((notification) => {
  if (notification.type === 'changed') void requestStatus().then(() => editor.recheck());
  else if (notification.type === 'command') editor.runCommand(notification.command);
});

function AutocorrectSection(): VNode {
  const [runAction, statusArea] = useActions();
  return (
    <section>
      <div class="switches">
        <AutocorrectSwitch runAction={runAction} hintId="autocorrect-hint" />
        <p id="autocorrect-hint">{getMessage('autocorrectHint')}</p>
      </div>
      {statusArea}
    </section>
  );
}

function LanguageSettings(): VNode {
  const [runAction, statusArea] = useActions();
  return (
    <section>
      <h2>{getMessage('welcomeSettings')}</h2>
      <DefaultLanguageSelect runAction={runAction} />
      <InterfaceLanguageSelect runAction={runAction} />
      {statusArea}
    </section>
  );
}

function FirstRunPage(): VNode {
  return (
    <main>
      <header>
        <img src={icon} alt="" width="56" height="56" />
        <h1>{getMessage('welcomeTitle')}</h1>
        <p>{getMessage('extensionDescription')}</p>
      </header>
      <SiteAccessNotice />
      <Practice />
      <AutocorrectSection />
      <Guide />
      <section id="languages">
        <h2>{getMessage('languages')}</h2>
        <PreferredLanguages />
      </section>
      <div class="columns">
        <LanguageSettings />
        <Shortcuts />
      </div>
      <section>
        <h2>{getMessage('welcomePrivacy')}</h2>
        <p>
          {getMessage('welcomePrivacyText')} <a href="/licences.txt">{getMessage('welcomeLicences')}</a>
        </p>
      </section>
    </main>
  );
}

await mountPage(FirstRunPage);
