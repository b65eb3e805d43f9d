import { expect, test } from 'vitest';
import { findValues } from '../../src/normalise/values/index.ts';

test.each([
  ['date', '2025-03-04', '2025-03-04'],
  ['date', '4.3.2025', '2025-03-04'],
  ['date', '12/25/24', '2024-12-25'],
  ['date', '4th of March 2025', '2025-03-04'],
  ['date', 'Sept 9, 2021', '2021-09-09'],
  ['date', '5. septembril', '--09-05'],
  ['date', '2024 жылғы 8 наурызда', '2024-03-08'],
  ['time', '5pm', '17:00'],
  ['time', '12.30 a.m.', '00:30'],
  ['time', '5\u202fPM', '17:00'],
  ['time', '9:05', '09:05'],
  ['phone', '+7 (701) 555-01-23', '+77015550123'],
  ['phone', '(202) 555-0123', '2025550123'],
  ['money', '$1,250.5', '1250.50 USD'],
  ['money', '12,50 €', '12.50 EUR'],
  ['money', '5 000 тг', '5000 KZT'],
  ['money', 'R200', '200 ZAR'],
  ['money', '£2.5k', '2500 GBP'],
  ['money', '$4.2 million', '4200000 USD'],
  ['money', '€7bn', '7000000000 EUR'],
  ['money', '£6 k', '6000 GBP'],
  ['money', '1,5 miljardit eurot', '1500000000 EUR'],
  ['money', '3 млн теңге', '3000000 KZT'],
  ['money', '20 тыс. руб', '20000 RUB'],
  ['money', '-€12', '-12 EUR'],
  ['money', '$-8.5', '-8.50 USD'],
  ['money', '$0.075', '0.075 USD'],
  ['money', '1.250.000 €', '1250000 EUR'],
  ['money', '1.250,75 €', '1250.75 EUR'],
  ['link', 'WWW.Example.com/A?b=1', 'https://www.example.com/A?b=1'],
  ['link', 'ann@example.org', 'mailto:ann@example.org'],
])('%s %s is %s', (type, typed, canonical) => {
  expect(findValues(`so (${typed}), then`)).toEqual([{ start: 4, end: 4 + typed.length, type, canonical }]);
});

test.each([
  ['at 8:15 in the evening', '20:15'],
  ['at 8:15 in the morning', '08:15'],
  ['tonight at 9:45', '21:45'],
  ['at 2:10 at night', '02:10'],
  ['õhtul kell 7:20', '19:20'],
  ['кешкі сағат 6:40', '18:40'],
  ['at 19:05 this evening', '19:05'],
])('a day period beside a time applies to it: %s', (text, canonical) => {
  expect(findValues(text)).toMatchObject([{ type: 'time', canonical }]);
});

test.each([
  ['from 4:15 to 5:45pm', ['17:45']],
  ['from $3 to $9 million', ['9000000 USD']],
  ['$5 - $10', ['5 USD', '10 USD']],
  ['a litre is $1.879', []],
  ['liiter maksab 1,659 eurot', []],
  ['$40 CAD', []],
  ['it was $5 b/c of tax', []],
  ['6 dollars and 20 cents', []],
  ['2 млн 300 мың теңге', []],
  ['the evening show starts at 8:15', []],
])('an ambiguous or partial value is omitted: %s', (text, expected) => {
  expect(findValues(text).map(({ canonical }) => canonical)).toEqual(expected);
});

test('the month comes first only in US English', () => {
  expect(findValues('3/4/2025', 'en-US')[0].canonical).toBe('2025-03-04');
  expect(findValues('3/4/2025', 'en-GB')[0].canonical).toBe('2025-04-03');
});

test.each(['31.02.2025', '25:61', '13pm', 'version 1.2.3', '3 cats', 'you may 5 times', '12345'])(
  '%s has no canonical value',
  (text) => {
    expect(findValues(text)).toEqual([]);
  },
);
