export interface Series {
  name: string;
  points: [x: number, y: number][];
  /** Ours is drawn in colour, and a guide as a dashed line. */
  style: 'ours' | 'peer' | 'guide';
}

interface Axis {
  title: string;
  max: number;
  step: number;
}

const SIZE = { width: 560, height: 360, left: 56, right: 24, top: 16, bottom: 48 };
const COLOURS = { ours: '#0b6e6e', peer: '#555', guide: '#999' };

/** Returns an SVG chart whose axes start at 0. Each series is named at its last point. */
export function drawChart(x: Axis, y: Axis, series: Series[]): string {
  const { width, height, left, right, top, bottom } = SIZE;
  const scaleX = (value: number): number => Math.round(left + (value / x.max) * (width - left - right));
  const scaleY = (value: number): number => Math.round(height - bottom - (value / y.max) * (height - top - bottom));
  const listTicks = ({ max, step }: Axis): number[] =>
    Array.from({ length: Math.floor(max / step) + 1 }, (_, i) => i * step);
  const drawText = (pointX: number, pointY: number, label: string | number, attributes = ''): string =>
    `<text x="${pointX}" y="${pointY}" ${attributes}>${label}</text>`;
  const parts = [
    ...listTicks(y).map(
      (tick) =>
        `<path d="M${left} ${scaleY(tick)}H${width - right}" stroke="#e4e4e4"/>${drawText(left - 8, scaleY(tick) + 4, tick, 'text-anchor="end"')}`,
    ),
    ...listTicks(x).map((tick) => drawText(scaleX(tick), height - bottom + 18, tick, 'text-anchor="middle"')),
    drawText(scaleX(x.max / 2), height - 8, x.title, 'text-anchor="middle"'),
    drawText(-scaleY(y.max / 2), 16, y.title, 'text-anchor="middle" transform="rotate(-90)"'),
    ...series.map(({ name, points, style }) => {
      const colour = COLOURS[style];
      const positions = points.map(([pointX, pointY]) => [scaleX(pointX), scaleY(pointY)]);
      const [lastX, lastY] = positions[positions.length - 1];
      const line = `<polyline points="${positions.join(' ')}" fill="none" stroke="${colour}" ${style === 'guide' ? 'stroke-dasharray="4"' : ''}/>`;
      const dots =
        style === 'guide'
          ? []
          : positions.map(([pointX, pointY]) => `<circle cx="${pointX}" cy="${pointY}" r="4" fill="${colour}"/>`);
      return line + dots.join('') + (name && drawText(lastX + 8, lastY + 4, name, `fill="${colour}"`));
    }),
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="sans-serif" font-size="13">
<title>${y.title}, by ${x.title.toLowerCase()}</title><rect width="100%" height="100%" fill="#fff"/>
${parts.join('\n')}
</svg>
`;
}
