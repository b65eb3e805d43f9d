/** A message with mistakes in each language, under the language's own name. */
export const SAMPLES = [
  {
    code: 'en',
    name: 'English',
    text: 'I recieved your mesage this morning. We haveto leave early, becuase there house is a long way from the station.',
  },
  { code: 'kk', name: 'Қазақша', text: 'Бүгін ауа райы өте жаксы. Мен қыздартың кітабын оқып отырмын.' },
  {
    code: 'et',
    name: 'Eesti',
    text: 'Täna hommikul tegi ema meile pankooke. Pärast seda läksime koos raamatukokku oppima.',
  },
  { code: 'ru', name: 'Русский', text: 'Спасибо за писмо! Я обязателно отвечу завтра, когда вернусь домой.' },
  { code: 'zu', name: 'isiZulu', text: 'Sawubona mngane wami. Ngivla eGoli futhi ngiyabonga kakhlu ngosizo lwakho.' },
  { code: 'xh', name: 'isiXhosa', text: 'Molo mhlobo wam. Ndiyabulela kakhlu ngoncedo lwakho namhlnje.' },
];
