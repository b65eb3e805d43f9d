// The messages between an editor and the service.
import type { Issue, Span } from '../engine/types.ts';
import type { ContentMessages } from '../locales/content.ts';
import type { Edit } from '../text/edits.ts';

export interface PageIssue extends Issue {
  /** Whether the issue's last word begins a likely word, so that the user may still be typing it. */
  isPrefix?: boolean;
  /** A few words on the typed word, and on each suggestion that is often confused with it. */
  glosses?: { typed: string; suggestions: (string | null)[] };
}

export interface SegmentResult {
  issues: PageIssue[];
  /** The sentences that were skipped as being in a language that Tuzet lacks. */
  unchecked: Span[];
  /** Null if the language of most of the segment is unsupported or uncertain. */
  language?: string | null;
}

export interface RequestContext {
  /** The field's text around the checked text, at most 20,000 units. */
  field: string;
  /** Words of the field as they were typed before a fix replaced them. */
  replaced?: readonly string[];
  /** Visible text near the field, at most 20,000 units. */
  nearby: string;
  pageLanguage: string;
}

/** The background takes the site from the sender's tab, so frames follow the top page's switch. */
export interface FieldRequests {
  /** `messages` is present if the user has chosen an interface language. */
  status: { request: object; response: { enabled: boolean; messages?: ContentMessages } };
  check: {
    request: RequestContext & {
      /** Changed sentences or paragraphs, each checked on its own. */
      segments: string[];
    };
    response: { segments: SegmentResult[] };
  };
  /** `text` ends with the word that has just been typed. `edit` refers to `text`, and is safe to apply unreviewed. */
  autocorrect: { request: RequestContext & { text: string }; response: { isEnabled: boolean; edit: Edit | null } };
  /** The edits that make `text` standard writing. */
  normalise: {
    request: { text: string; pageLanguage: string };
    response: { edits: Edit[] };
  };
  /** The alternatives to the word of `text` at `span`. `issue` is null if there is no word of a supported language. */
  lookUp: {
    request: { text: string; span: Span; pageLanguage: string };
    response: { issue: PageIssue | null; isValid: boolean };
  };
  /** Switches Tuzet off on the sender's site. */
  disableSite: { request: object; response: object };
  addWord: { request: { word: string }; response: object };
  /** Hides this suggestion on every site, at once and until the user removes it in the popup. Never sent by Ignore once. */
  dismiss: { request: { typed: string; suggestion: string }; response: object };
}

/** Sent with `runtime.sendMessage`. Every request can safely be sent again. */
export type FieldRequest = {
  [K in keyof FieldRequests]: { type: K } & FieldRequests[K]['request'];
}[keyof FieldRequests];

/** `error` is a message for the user, in the interface language. */
export type Reply<T> = { ok: true; value: T } | { ok: false; error: string };

export type FieldCommand = 'next-issue' | 'previous-issue' | 'fix-all' | 'make-standard' | 'look-up';

/** Sent to every frame with `tabs.sendMessage`. After `changed`, ask for `status` and check again. */
export type FieldNotification = { type: 'changed' } | { type: 'command'; command: FieldCommand };
