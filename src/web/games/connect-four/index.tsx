import type { PageParts } from '../../boards/look.ts';
import { CoverFrame, Plank, signsOf } from '../../ui/cover.tsx';

const DISCS: Record<string, string> = { r: '#d93a2b', y: '#f7cd35' };

function Cover() {
  return (
    <CoverFrame tilt={4}>
      <Plank x={32} y={20} width={136} height={110} fill="#2f64ae" />
      {signsOf(['...r.', '..ry.', '.ryy.', 'ryyrr']).map(({ sign, row, column, key }) => (
        <g key={key} transform={`translate(${50 + column * 25} ${38 + row * 25})`}>
          <circle r={10.5} fill={DISCS[sign] ?? '#123528'} stroke="#17386b" strokeWidth={1.5} />
          {sign !== '.' && <circle r={6} fill="none" stroke="#000" strokeWidth={1.5} opacity={0.2} />}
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
