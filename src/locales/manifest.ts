export const manifestMessages = {
  localeCode: { en: 'en', et: 'et', kk: 'kk', ru: 'ru' },
  extensionDescription: {
    en: 'Corrects spelling in context, on your device. For English, Kazakh, Russian, Estonian, isiZulu and isiXhosa.',
    et: 'Parandab õigekirja konteksti järgi, sinu seadmes. Eesti, inglise, kasahhi, vene, suulu ja koosa keel.',
    kk: 'Емлені мәнмәтінге қарай құрылғыңызда түзетеді. Қазақ, орыс, ағылшын, эстон, зулу және коса тілдері.',
    ru: 'Исправляет орфографию по контексту на вашем устройстве. Казахский, русский, английский, эстонский, зулу и коса.',
  },
  commandNext: {
    en: 'Go to the next issue',
    et: 'Mine järgmise vea juurde',
    kk: 'Келесі қатеге өту',
    ru: 'Перейти к следующей ошибке',
  },
  commandPrevious: {
    en: 'Go to the previous issue',
    et: 'Mine eelmise vea juurde',
    kk: 'Алдыңғы қатеге өту',
    ru: 'Перейти к предыдущей ошибке',
  },
  commandFixAll: { en: 'Fix all', et: 'Paranda kõik', kk: 'Барлығын түзету', ru: 'Исправить всё' },
  commandMakeStandard: {
    en: 'Make standard',
    et: 'Muuda kirjakeelseks',
    kk: 'Әдеби нормаға келтіру',
    ru: 'Привести к норме',
  },
};
