import { setInterfaceLanguage } from '../locales/translate.ts';
import type { Service } from '../service/index.ts';

/** Selects the stored language for `getMessage`, or the browser's if the settings are unreadable. */
export async function loadInterfaceLanguage(service: Service): Promise<void> {
  setInterfaceLanguage(await service.getInterfaceLanguage().catch(() => null));
}
