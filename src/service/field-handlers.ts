// Handles requests from editors. They run inside pages, so a response holds nothing but the issues in their own text.

import type { Checker, CheckOptions, Issue } from '../engine/index.ts';
import { selectContentMessages } from '../locales/content.ts';
import { UserFacingError } from '../locales/user-facing-error.ts';
import { listEdits, normalise } from '../normalise/index.ts';
import type { FieldRequests, PageIssue, SegmentResult } from '../protocol/field-messages.ts';
import { ACTIVE_DISMISSAL_COUNT } from '../protocol/popup-messages.ts';
import { getPrimaryLanguage } from '../text/language-tag.ts';
import { findAutocorrection } from './autocorrect.ts';
import type { Handlers, SenderContext, ServiceContext } from './context.ts';
import { isStorablePhrase } from './dismissals.ts';
import { addGlosses } from './glosses.ts';
import { findReplacement } from './replacements.ts';
import { lookUpWord } from './word-lookup.ts';

export type FieldHandlers = Handlers<FieldRequests, [sender: SenderContext]>;

async function markPrefix(checker: Checker, text: string, issue: Issue): Promise<PageIssue> {
  const lastWord = text.slice(issue.start, issue.end).replace(/^.*\s/s, '');
  return (await checker.isWordPrefix(lastWord, issue.language)) ? { ...issue, isPrefix: true } : issue;
}

export function createFieldHandlers(context: ServiceContext): FieldHandlers {
  const { checkerProvider, dictionary, dismissals, replacements, settings, commitChange } = context;

  async function isEnabled({ site, hasAccess }: SenderContext): Promise<boolean> {
    return hasAccess && settings.isSiteEnabled(site);
  }

  async function requireEnabled(sender: SenderContext): Promise<void> {
    if (!(await isEnabled(sender))) throw new UserFacingError('errorSiteDisabled');
  }

  async function getCheckOptions(sender: SenderContext, pageLanguage: string): Promise<CheckOptions> {
    const { site, isPractice, overrides } = sender;
    const [siteSettings, preferences, wordSet, dismissed] = await Promise.all([
      settings.getSiteSettings(site),
      settings.getPreferences(),
      dictionary.getWordSet(overrides?.words),
      dismissals.getActiveKeys(),
    ]);
    const sampleLanguages = isPractice && pageLanguage ? [getPrimaryLanguage(pageLanguage)] : [];
    const preferredLanguages = [...preferences.preferredLanguages, ...sampleLanguages];
    return {
      language: overrides?.language ?? (isPractice ? 'auto' : siteSettings.language),
      layout: preferences.layout ?? undefined,
      sensitivity: overrides?.sensitivity ?? preferences.sensitivity,
      dictionary: wordSet,
      dismissed,
      hints: [pageLanguage, ...context.getBrowserLanguages()].filter(Boolean),
      preferredLanguages: preferences.preferredLanguages.length > 0 ? preferredLanguages : undefined,
    };
  }

  return {
    async status(_request, sender) {
      const locale = await settings.getInterfaceLanguage();
      return { enabled: await isEnabled(sender), ...(locale && { messages: selectContentMessages(locale) }) };
    },

    async check({ segments, field, replaced, nearby, pageLanguage }, sender) {
      // A request can be in flight when the site is disabled.
      if (!(await isEnabled(sender)))
        return {
          segments: segments.map((segment) => ({ issues: [], unchecked: [{ start: 0, end: segment.length }] })),
        };
      return checkerProvider.runWithChecker(async (checker) => {
        const options = { ...(await getCheckOptions(sender, pageLanguage)), field, nearby, replaced };
        const results: SegmentResult[] = [];
        for (const segment of segments) {
          const result = await context.checkText(checker, segment, options);
          const issues = await Promise.all(
            result.issues.map((issue) => markPrefix(checker, segment, addGlosses(segment, issue))),
          );
          results.push({ ...result, issues });
        }
        return { segments: results };
      });
    },

    async autocorrect({ text, field, replaced, nearby, pageLanguage }, sender) {
      const isRequested = sender.overrides?.autocorrect ?? (await settings.isAutocorrectEnabled());
      if (!isRequested || !(await isEnabled(sender))) return { isEnabled: false, edit: null };
      const edit =
        findReplacement(text, await replacements.getIndex()) ??
        (await checkerProvider.runWithChecker(async (checker) => {
          const options = { ...(await getCheckOptions(sender, pageLanguage)), field, nearby, replaced };
          return findAutocorrection(checker, context.checkText, text, options);
        }));
      // With iphone → iPhone, a typed iPhone needs no edit, and Backspace must delete as usual.
      return { isEnabled: true, edit: edit && edit.replacement !== text.slice(edit.start) ? edit : null };
    },

    async normalise({ text, pageLanguage }, sender) {
      await requireEnabled(sender);
      return checkerProvider.runWithChecker(async (checker) => ({
        edits: listEdits(await normalise(checker, text, await getCheckOptions(sender, pageLanguage))),
      }));
    },

    async lookUp({ text, span, pageLanguage }, sender) {
      await requireEnabled(sender);
      const options = await getCheckOptions(sender, pageLanguage);
      return checkerProvider.runWithChecker((checker) => lookUpWord(checker, text, span, options));
    },

    async disableSite(_request, { site }) {
      if (site === null) throw new Error('the sender of "disableSite" belongs to no site');
      return commitChange(settings.updateSiteSettings(site, { enabled: false }), { site });
    },

    async addWord({ word }, sender) {
      await requireEnabled(sender);
      return commitChange(dictionary.addWords([word]));
    },

    async dismiss({ typed, suggestion }, sender) {
      await requireEnabled(sender);
      if (sender.isPrivate || ![typed, suggestion].every(isStorablePhrase)) return {};
      return commitChange(dismissals.addDismissals([{ typed, suggestion, count: ACTIVE_DISMISSAL_COUNT }]));
    },
  };
}
