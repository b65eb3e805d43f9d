import type { MessageKey } from './catalogue.ts';

/** An error whose message is the interface text `key`, with `values` for its placeholders. */
export class UserFacingError extends Error {
  readonly key: MessageKey;
  readonly values: (string | number)[];

  constructor(key: MessageKey, ...values: (string | number)[]) {
    super(key);
    this.key = key;
    this.values = values;
  }
}

/** An error whose `message` is already in the interface language. */
export class LocalisedError extends Error {}
