import type { PageParts } from '../../boards/look.ts';
import { CoverFrame } from '../../ui/cover.tsx';
import { SUIT_PATHS } from '../../ui/suits.ts';

function Cover() {
  return (
    <CoverFrame tilt={0}>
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
    </CoverFrame>
  );
}

export default {
  Cover,
  loadLook: () => import('./look.ts'),
  loadSolver: () => import('./solver/solver.tsx'),
} satisfies PageParts;
