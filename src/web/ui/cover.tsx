// Pieces for the lobby's pictures. Those are drawn apart from the boards, so that the lobby loads no game.
import type { ReactNode } from 'react';

export function CoverFrame({ tilt, children }: { tilt: number; children: ReactNode }) {
  return (
    <svg className="cover" viewBox="0 0 200 150" aria-hidden="true">
      <g transform={`rotate(${tilt} 100 75)`}>{children}</g>
    </svg>
  );
}

export function Plank({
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
export const signsOf = (lines: string[]) =>
  lines.flatMap((line, row) =>
    [...line].map((sign, column) => ({ sign, row, column, key: `${row} ${column}` })),
  );

export function PlainCover() {
  return (
    <CoverFrame tilt={-4}>
      <Plank x={55} y={28} width={90} height={90} />
      <circle cx={82} cy={55} r={15} fill="#f4ead5" />
      <circle cx={118} cy={91} r={15} fill="#2b2118" />
    </CoverFrame>
  );
}
