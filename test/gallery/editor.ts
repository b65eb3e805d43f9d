/** Text is in the notation of `markup.ts`. */
export interface Editor {
  focus(): void;
  /** What the editor's own model holds. */
  text(): string;
  /** Replaces the content, as a site does when it restores a draft. */
  load(text: string): void;
}

export type Mount = (host: HTMLElement) => Editor | Promise<Editor>;

declare global {
  interface Window {
    editor: Editor;
  }
}

export function add<K extends keyof HTMLElementTagNameMap>(
  parent: ParentNode,
  tag: K,
  properties: Partial<Record<keyof HTMLElementTagNameMap[K], unknown>> = {},
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  parent.append(Object.assign(element, properties));
  return element;
}
