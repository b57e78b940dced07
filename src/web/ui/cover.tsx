// The lobby's pictures. They are drawn apart from the boards, so that the lobby loads no game.
import type { ReactNode } from 'react';
import { SUIT_PATHS } from './suits.ts';

const ENAMELS: Record<string, string> = {
  r: '#d93a2b',
  b: '#2f74d6',
  g: '#2f9c4f',
  y: '#f7cd35',
  o: '#f58a24',
  p: '#8b52c7',
};

function Cover({ tilt, children }: { tilt: number; children: ReactNode }) {
  return (
    <svg className="cover" viewBox="0 0 200 150" aria-hidden="true">
      <g transform={`rotate(${tilt} 100 75)`}>{children}</g>
    </svg>
  );
}

function Plank({
  x,
  y,
  width,
  height,
  fill = '#8d5a35',
}: Record<'x' | 'y' | 'width' | 'height', number> & { fill?: string }) {
  return (
    <>
      <rect {...{ x, width, height, fill }} y={y + 4} rx={10} />
      <rect {...{ x, width, height }} y={y + 4} rx={10} opacity={0.35} />
      <rect {...{ x, y, width, height, fill }} rx={10} />
    </>
  );
}

/** The signs of a picture made of text, each with its place. */
const signsOf = (lines: string[]) =>
  lines.flatMap((line, row) =>
    [...line].map((sign, column) => ({ sign, row, column, key: `${row} ${column}` })),
  );

export function MastermindCover() {
  return (
    <Cover tilt={-5}>
      <Plank x={24} y={23} width={152} height={100} />
      {signsOf(['rrbb', 'gryo', 'yrgp']).map(({ sign, row, column, key }) => (
        <g key={key} transform={`translate(${45 + column * 28} ${42 + row * 31})`}>
          <circle r={11.5} cy={2} opacity={0.4} />
          <circle r={11.5} fill={ENAMELS[sign]} />
          <ellipse cx={-3.5} cy={-4.5} rx={4.5} ry={3} fill="#fff" opacity={0.5} transform="rotate(-15)" />
        </g>
      ))}
      {signsOf(['k...', 'kww.', 'kkkk']).map(({ sign, row, column, key }) => (
        <circle
          key={key}
          cx={152 + (column % 2) * 10}
          cy={37 + row * 31 + Math.floor(column / 2) * 10}
          r={sign === '.' ? 1.8 : 4}
          fill={sign === 'w' ? '#fff' : '#1d1008'}
        />
      ))}
    </Cover>
  );
}

export function ConnectFourCover() {
  return (
    <Cover tilt={4}>
      <Plank x={32} y={20} width={136} height={110} fill="#2f64ae" />
      {signsOf(['...r.', '..ry.', '.ryy.', 'ryyrr']).map(({ sign, row, column, key }) => (
        <g key={key} transform={`translate(${50 + column * 25} ${38 + row * 25})`}>
          <circle r={10.5} fill={ENAMELS[sign] ?? '#123528'} stroke="#17386b" strokeWidth={1.5} />
          {sign !== '.' && <circle r={6} fill="none" stroke="#000" strokeWidth={1.5} opacity={0.2} />}
        </g>
      ))}
    </Cover>
  );
}

export function FreeCellCover() {
  return (
    <Cover tilt={0}>
      {(['KS', 'QD', 'JC', 'AH'] as const).map(([rank, suit], index) => {
        const path = SUIT_PATHS[suit as keyof typeof SUIT_PATHS];
        return (
          <g
            key={rank}
            transform={`rotate(${index * 15 - 23} 100 190) translate(69 26)`}
            fill={index % 2 ? '#c2261c' : '#211c22'}
          >
            <rect width={62} height={88} rx={6} fill="#fffaf0" stroke="#0004" />
            <text x={13} y={20} fontSize={19}>
              {rank}
            </text>
            <path d={path} transform="translate(6.5 24) scale(.13)" />
            <path d={path} transform="translate(17 42) scale(.34)" />
          </g>
        );
      })}
    </Cover>
  );
}

const TILES = [
  ['2', '#fbf3e2'],
  ['16', '#ee9450'],
  ['512', '#52b59a'],
  ['2048', '#f7c948'],
] as const;

export function TilesCover() {
  return (
    <Cover tilt={-4}>
      <Plank x={44} y={17} width={112} height={112} />
      {TILES.map(([text, fill], index) => (
        <g key={text} transform={`translate(${51 + (index % 2) * 52} ${23 + Math.floor(index / 2) * 52})`}>
          <Plank x={0} y={0} width={46} height={44} fill={fill} />
          <text x={23} y={22} dy="0.36em" fontSize={Math.min(25, 62 / text.length)} fill="#3a2513">
            {text}
          </text>
        </g>
      ))}
    </Cover>
  );
}

export function PlainCover() {
  return (
    <Cover tilt={-4}>
      <Plank x={55} y={28} width={90} height={90} />
    </Cover>
  );
}
