export const firstRunMessages = {
  welcomeTitle: { en: 'Tuzet is ready', et: 'Tuzet on valmis', kk: 'Tuzet дайын', ru: 'Tuzet готов к работе' },
  welcomeTry: {
    en: 'Try it here: click an underlined word, or write something of your own.',
    et: 'Proovi siin: klõpsa allajoonitud sõnal või kirjuta midagi ise.',
    kk: 'Осында байқап көріңіз: асты сызылған сөзді басыңыз не өзіңіз жазыңыз.',
    ru: 'Попробуйте здесь: нажмите на подчёркнутое слово или напишите что-нибудь своё.',
  },
  welcomeSamples: { en: 'Examples', et: 'Näited', kk: 'Мысалдар', ru: 'Примеры' },
  welcomeMarks: { en: 'Underlines', et: 'Allajoonimine', kk: 'Сызықтар', ru: 'Подчёркивания' },
  welcomeWavy: {
    en: 'A wavy line marks a misspelling.',
    et: 'Laineline joon märgib kirjaviga.',
    kk: 'Ирек сызық емле қатесін білдіреді.',
    ru: 'Волнистая линия отмечает опечатку.',
  },
  welcomeDotted: {
    en: 'A dotted line marks a real word that does not seem to fit.',
    et: 'Punktiir märgib õiget sõna, mis ei näi lausesse sobivat.',
    kk: 'Нүктелі сызық сөйлемге сай келмейтін сөзді білдіреді.',
    ru: 'Пунктир отмечает верное слово, которое здесь вряд ли подходит.',
  },
  welcomeShortcuts: { en: 'Shortcuts', et: 'Kiirklahvid', kk: 'Пернелер тіркесімі', ru: 'Сочетания клавиш' },
  welcomePrivacy: { en: 'Privacy', et: 'Privaatsus', kk: 'Құпиялық', ru: 'Приватность' },
  welcomePrivacyText: {
    en: 'Tuzet works offline and sends nothing anywhere. It never reads passwords, and stores only your settings and the words that you add or hide. The toolbar button turns it off for a site.',
    et: 'Tuzet töötab võrguta ega saada midagi kuhugi. See ei loe paroole ning salvestab ainult sinu sätted ja lisatud või peidetud sõnad. Tööriistariba nupust saab selle saidil välja lülitada.',
    kk: 'Tuzet желісіз жұмыс істейді және ешқайда ештеңе жібермейді. Ол құпиясөздерді оқымайды, тек баптауларыңызды және қосқан не жасырған сөздеріңізді сақтайды. Құралдар тақтасындағы түйме оны сайтта өшіреді.',
    ru: 'Tuzet работает без сети и никуда ничего не отправляет. Он не читает пароли и хранит только ваши настройки и слова, которые вы добавили или скрыли. Кнопка на панели выключает его на сайте.',
  },
  welcomeLicences: { en: 'Licences', et: 'Litsentsid', kk: 'Лицензиялар', ru: 'Лицензии' },
};
