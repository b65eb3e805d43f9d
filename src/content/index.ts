// The content script: runs the editor in this frame while Tuzet is enabled for the site.
import { DocumentController, removeOrphanedOverlays } from '../editor/index.ts';
import { extensionHost, loadPanels, onNotification, requestStatus } from './extension-host.ts';

let controller: DocumentController | null = null;
let statusRequestCount = 0;

function stopEditor(): void {
  controller?.destroy();
  controller = null;
}

async function applyStatus(): Promise<void> {
  const requestNumber = ++statusRequestCount;
  const reply = await requestStatus();
  if (requestNumber !== statusRequestCount) return;
  // The worker or its storage may have failed only for the moment.
  if (!reply.ok) addEventListener('focus', applyStatus, { capture: true, once: true });
  if (!reply.ok || !reply.value.enabled) stopEditor();
  else if (controller) controller.recheck();
  else controller = new DocumentController(extensionHost, loadPanels);
}

function startContentScript(): void {
  removeOrphanedOverlays(extensionHost);
  onNotification((notification) =>
    notification.type === 'changed' ? applyStatus() : controller?.runCommand(notification.command),
  );
  // A page in the back/forward cache receives no notifications.
  addEventListener('pageshow', ({ persisted }) => persisted && applyStatus());
  // An editor that fills its frame with `document.open` removes every listener along with the old root element.
  new MutationObserver(() => {
    if (!controller || !extensionHost.isConnected()) return;
    stopEditor();
    controller = new DocumentController(extensionHost, loadPanels);
  }).observe(document, { childList: true });
  void applyStatus();
}

// A tab that loads while the extension is being installed gets the script twice, in one world.
const world = globalThis as { tuzetIsConnected?: () => boolean };
if (!world.tuzetIsConnected?.()) {
  world.tuzetIsConnected = extensionHost.isConnected;
  // The tab of a prerendered page still has the previous site's address, and so its settings.
  const isPrerendering = 'prerendering' in document && document.prerendering;
  if (isPrerendering) document.addEventListener('prerenderingchange', startContentScript, { once: true });
  else startContentScript();
}
