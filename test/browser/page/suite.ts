import { afterAll, afterEach, beforeAll, describe } from 'vitest';
import { findOldestFirefox } from '../../../scripts/oldest-firefox.ts';
import { BROWSERS, type BrowserName, TESTS_OLDEST_FIREFOX } from '../harness.ts';
import { BrowserFixture, type FixtureOptions } from './fixture.ts';

type DeclareTests = (fixture: BrowserFixture, browser: BrowserName) => void;

function declareSuite(browser: BrowserName, options: FixtureOptions, declareTests: DeclareTests): void {
  const fixture = new BrowserFixture();
  beforeAll(() => fixture.start(browser, options));
  afterEach(() => fixture.closeTabs());
  afterAll(() => fixture.stop());
  declareTests(fixture, browser);
}

/** Declares the tests once for each browser, with a fixture whose tabs are closed after every test. */
export function describeEachBrowser(options: FixtureOptions, declareTests: DeclareTests): void {
  describe.each(BROWSERS)('%s', (browser) => declareSuite(browser, options, declareTests));
}

/** As `describeEachBrowser`, and once more for the oldest supported Firefox where it is available. */
export function describeEachBrowserVersion(options: FixtureOptions, declareTests: DeclareTests): void {
  describeEachBrowser(options, declareTests);
  const executablePath = findOldestFirefox();
  describe.runIf(TESTS_OLDEST_FIREFOX && executablePath)('oldest-firefox', () =>
    declareSuite('firefox', { ...options, executablePath }, declareTests),
  );
}
