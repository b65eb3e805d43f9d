const SENTENCES = [
  'The ferry left before dawn, so we slept on the benches.',
  'Nobody had told the baker that the road would be closed.',
  'My neighbour grows tomatoes on a roof that leaks every spring.',
  'We counted eleven herons between the bridge and the mill.',
  'If the library opens late again, I will write to the council.',
  'Her brother repairs accordions in a shed behind the station.',
  'It rained through the whole match and nobody went home.',
  'The second chapter explains why the harbour was moved.',
  'I keep the receipts in a biscuit tin under the stairs.',
  'They painted the kitchen yellow without asking the landlord.',
  'A cheaper ticket means changing trains twice after midnight.',
];

export const TYPOS = (
  'harbuor kitchn libary tomatos neigbour staton councel chaptr biscut landlrod midnigth tickit ' +
  'yelow bridg morining windwo gardn teachr pictuer holliday'
).split(' ');

export const TYPO_SENTENCE_START = ' I liked the ';

/** Paragraphs of about sixty words, each with one typo. */
export function createDraft(wordCount: number): string {
  return Array.from({ length: Math.round(wordCount / 60) }, (_, index) => {
    const stride = 1 + (index % (SENTENCES.length - 1));
    const sentences = [0, 1, 2, 3, 4].map((step) => SENTENCES[(index + step * stride) % SENTENCES.length]);
    return `${sentences.join(' ')}${TYPO_SENTENCE_START}${TYPOS[index % TYPOS.length]} best.`;
  }).join('\n');
}
