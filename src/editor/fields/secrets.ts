// Recognises fields for secrets from their markup alone, before any text is read.
import { rectsOverlap } from '../layout/geometry.ts';
import { getIdentifiers, getLabels } from './labels.ts';

/** Terms that mark a secret wherever they stand in a label. */
const SECRET_PHRASES = [
  '(seed|recovery|secret|backup|wallet|pass) ?(phrase|words)|mnemonic|\\b(12|24) words?\\b.*\\b(phrase|seed|separated)',
  '(api|access|private|secret|ssh|pgp|gpg|licen[cs]e|product|recovery|encryption|signing|activation) ?keys?\\b',
  '(security|verification|auth\\w*|sms|recovery|confirmation|backup|access|activation) ?codes?\\b',
  '(api|access|auth|bearer|refresh|bot) ?token|client ?secret|card ?(num|no\\b)|cc ?num|begin .*key',
  'сид ?фраз|(секретн|мнемоническ)\\S+ (фраз|ключ)|фраз\\S+ восстановлен|(закрыт|приватн)\\S+ ключ|ключ доступа',
  'код (подтвержд|из смс)|номер карты|құпия (кілт|фраза)|taastefraas|privaatvõti|turvakood|kinnituskood',
  'wiederherstellungs(phrase|code|schlüssel)|phrase (de récupération|secrète)|frase (de recupera|semilla|secreta)',
];
/** Terms that also occur in a prompt for prose, such as "Why do you need a new password?". */
const SECRET_WORDS = [
  'pass ?(word|wort|wd|code|key|ord)|pwd|secret|credential|one ?time|credit ?card',
  '\\b(pass|pw|psw|pin|t?otp|[2m]fa|cv[cv]2?|csc|iban|ssn|token|seed)\\b',
  'kennwort|mot de passe|contraseña|\\bsenha|wachtwoord|hasło|\\bheslo|\\bgeslo|lozinka|salasana|lösenord|adgangskode',
  'jelszó|şifre|\\bparol|slaptažodis|kata sandi|mật khẩu|parool|salasõna|phasiwedi|eliyimfihlo|lokugqitha',
  'парол|құпия ?сөз|κωδικός|סיסמ|كلمة (المرور|السر)|رمز عبور|पासवर्ड|รหัสผ่าน|密码|密碼|パスワード|비밀번호',
];
const SECRET_PHRASE = new RegExp(SECRET_PHRASES.join('|'), 'i');
const SECRET_WORD = new RegExp(SECRET_WORDS.join('|'), 'i');
/** A label of more words on a multi-line field is a prompt. */
const MAX_NAME_WORD_COUNT = 2;
const MAX_PASSWORD_RECORD_COUNT = 20;

/** Where a password input stood, since a Show button may remove it. */
interface PasswordRecord {
  input: HTMLInputElement;
  parent: ParentNode | null;
  /** Its form and its grandparent, unless that is the body. */
  containers: Element[];
  /** In page coordinates. */
  rect: DOMRect;
}

const passwordInputs = new WeakSet<Element>();
let passwordRecords: PasswordRecord[] = [];

function getPageRect(element: Element): DOMRect {
  const { x, y, width, height } = element.getBoundingClientRect();
  return new DOMRect(x + scrollX, y + scrollY, width, height);
}

/** Records the password inputs under `root`, so that they and their replacements stay unread once revealed. */
export function recordPasswordInputs(root: ParentNode): void {
  for (const input of root.querySelectorAll<HTMLInputElement>('input[type=password]')) {
    const containers = [input.form, input.parentElement?.parentElement].flatMap((container) =>
      container && !container.matches('body, html') ? [container] : [],
    );
    const others = passwordRecords.filter((record) => record.input !== input).slice(-MAX_PASSWORD_RECORD_COUNT);
    passwordRecords = [...others, { input, parent: input.parentNode, containers, rect: getPageRect(input) }];
    passwordInputs.add(input);
  }
}

/** Whether `input` shows the password of `record`: it has the same name, or stands beside it or in its place. */
function isPasswordTwin(
  input: HTMLInputElement,
  { input: password, parent, containers, rect }: PasswordRecord,
): boolean {
  if ((input.id && input.id === password.id) || (input.name && input.name === password.name)) return true;
  const isSibling = input.parentNode === parent;
  const isPasswordShown = password.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  if (isPasswordShown) return isSibling && !input.parentElement?.matches('body, form, main');
  return (
    isSibling || containers.some((container) => container.contains(input)) || rectsOverlap(rect, getPageRect(input))
  );
}

export function isSecretField(element: Element): boolean {
  const isInput = element.localName === 'input';
  if (isInput && passwordRecords.some((record) => isPasswordTwin(element as HTMLInputElement, record))) {
    passwordInputs.add(element);
  }
  const isMasked = /disc|circle|square/.test(getComputedStyle(element).getPropertyValue('-webkit-text-security'));
  if (isMasked) passwordInputs.add(element);
  if (passwordInputs.has(element)) return true;
  const labels = getLabels(element);
  const isName = (label: string): boolean => isInput || label.split(' ').length <= MAX_NAME_WORD_COUNT;
  return (
    [...getIdentifiers(element), ...labels].some((label) => SECRET_PHRASE.test(label)) ||
    [...getIdentifiers(element), ...labels.filter(isName)].some((label) => SECRET_WORD.test(label))
  );
}
