import type { PageParts } from '../../boards/look.ts';
import { CoverFrame, Plank, signsOf } from '../../ui/cover.tsx';

const ENAMELS: Record<string, string> = {
  r: '#d93a2b',
  b: '#2f74d6',
  g: '#2f9c4f',
  y: '#f7cd35',
  o: '#f58a24',
  p: '#8b52c7',
};

function Cover() {
  return (
    <CoverFrame tilt={-5}>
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
    </CoverFrame>
  );
}

export default {
  Cover,
  loadLook: () => import('./look.ts'),
  loadSolver: () => import('./solver/solver.tsx'),
} satisfies PageParts;
