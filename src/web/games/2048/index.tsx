import type { PageParts } from '../../boards/look.ts';
import { CoverFrame, Plank } from '../../ui/cover.tsx';

const TILES = [
  ['2', '#fbf3e2'],
  ['16', '#ee9450'],
  ['512', '#52b59a'],
  ['2048', '#f7c948'],
] as const;

function Cover() {
  return (
    <CoverFrame tilt={-4}>
      <Plank x={44} y={17} width={112} height={112} />
      {TILES.map(([text, fill], index) => (
        <g key={text} transform={`translate(${51 + (index % 2) * 52} ${23 + Math.floor(index / 2) * 52})`}>
          <Plank x={0} y={0} width={46} height={44} fill={fill} />
          <text x={23} y={22} dy="0.36em" fontSize={Math.min(25, 62 / text.length)} fill="#3a2513">
            {text}
          </text>
        </g>
      ))}
    </CoverFrame>
  );
}

export default {
  Cover,
  loadLook: () => import('./look.ts'),
  loadSolver: () => import('./solver/solver.tsx'),
} satisfies PageParts;
