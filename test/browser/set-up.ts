import { obtainBrowser } from '../../scripts/browsers.ts';
import { findOldestFirefox, installOldestFirefox } from '../../scripts/oldest-firefox.ts';
import { BROWSERS, TESTS_OLDEST_FIREFOX } from './harness.ts';

/** Installs missing browsers before any test's timeout starts. */
export default async function setUp() {
  for (const name of BROWSERS) await obtainBrowser(name);
  if (!TESTS_OLDEST_FIREFOX || findOldestFirefox()) return;
  try {
    await obtainBrowser('firefox');
    installOldestFirefox();
  } catch (error) {
    console.warn(`The tests on the oldest Firefox are skipped (${error}). Set TUZET_OLDEST_FIREFOX to its path.`);
  }
}
