// The interface text that only `tuzet/web` shows.
export const webMessages = {
  webDownloading: {
    en: 'Tuzet is downloading its dictionary. Checking starts when it arrives.',
    et: 'Tuzet laadib sõnastikku alla. Kontroll algab, kui see on kohal.',
    kk: 'Tuzet сөздігін жүктеп жатыр. Жүктелген соң тексеру басталады.',
    ru: 'Tuzet загружает словарь. Проверка начнётся после загрузки.',
  },
  webDownloadFailed: {
    en: 'Tuzet could not download its dictionary. It will try again as you type.',
    et: 'Tuzet ei saanud sõnastikku alla laadida. Kirjutamise ajal proovitakse uuesti.',
    kk: 'Tuzet сөздігін жүктей алмады. Жазған кезде қайта көреді.',
    ru: 'Tuzet не смог загрузить словарь. Он повторит попытку, пока вы пишете.',
  },
};
