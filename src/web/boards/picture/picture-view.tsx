import './picture.css';
import { useRef } from 'react';
import {
  describeItem,
  movesOf,
  type Picture,
  type PictureGrid,
  type PictureItem,
  type PictureRow,
} from '../../../core/picture.ts';
import { cssVariables, times } from '../../ui/drawing.ts';
import { useDerived } from '../hooks.ts';
import { frameOf, measure, type Size, widthOf } from './measure.ts';
import { Piece } from './piece.tsx';
import { useMotion } from './use-motion.ts';

interface Handling {
  /** The moves that a first tap has left. */
  chosen: string[];
  suggestion?: string;
  /** Left out, it takes no input. */
  onTap?(item: PictureItem): void;
}

/** A picture, as large as its parent allows. Of a game's data, only text and known names reach the page. */
export function PictureView({ picture, ...handling }: Handling & { picture: Picture }) {
  const root = useRef<HTMLDivElement>(null);
  const drawn = JSON.stringify(picture);
  // It keeps the most room that it has needed, or it would change scale whenever a row emptied.
  const size = useDerived<string, Size>(drawn, (_, before = { width: 0, height: 0 }) => {
    const { width, height } = measure(picture);
    return { width: Math.max(width, before.width), height: Math.max(height, before.height) };
  });
  useMotion(root, drawn);
  return (
    <div className="picture-space">
      <div className="picture" ref={root} style={cssVariables({ ...size })}>
        {times(picture.length).map((index) => {
          const part = picture[index] ?? '';
          if (typeof part === 'string') return <p key={index}>{part}</p>;
          const props = { place: String(index), handling };
          return 'row' in part ? (
            <Row key={index} part={part} {...props} />
          ) : (
            <Grid key={index} part={part} {...props} />
          );
        })}
      </div>
    </div>
  );
}

interface PartProps<Part> {
  part: Part;
  place: string;
  handling: Handling;
}

function Row({ part: { row, label }, place, handling }: PartProps<PictureRow>) {
  return (
    <div className="picture-row">
      {label && <p>{label}</p>}
      <ul aria-label={label}>
        {times(row.length).map((index) => (
          <li key={index}>
            <Spot part={row[index] ?? {}} place={`${place} ${index}`} handling={handling} />
            {row[index]?.label && <small aria-hidden="true">{row[index].label}</small>}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Grid({ part, place, handling }: PartProps<PictureGrid>) {
  const { grid, surface = 'felt', columns, rows } = part;
  const across = widthOf(part);
  const nameOf = (row: number, column: number) =>
    columns && rows
      ? `${columns[column] ?? ''}${rows[row] ?? ''}`
      : `Row ${rows?.[row] ?? row + 1}, column ${columns?.[column] ?? column + 1}`;
  const edge = (side: string, count: number, names?: string[]) => (
    <div className="picture-edge" data-side={side} aria-hidden="true">
      {names && times(count).map((index) => <span key={index}>{names[index]}</span>)}
    </div>
  );
  return (
    <div
      className="picture-grid wooden"
      data-surface={surface}
      style={cssVariables({ frame: frameOf(part) })}
    >
      {edge('top', across, columns)}
      {edge('left', grid.length, rows)}
      <table aria-label="Board">
        <tbody>
          {times(grid.length).map((row) => (
            <tr key={row}>
              {times(across).map((column) => (
                <td key={column} data-dark={(row + column) % 2 === 1}>
                  <Spot
                    part={grid[row]?.[column] ?? {}}
                    place={`${place} ${row} ${column}`}
                    name={nameOf(row, column)}
                    handling={handling}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** An item in its place: a button while it has a move to make. */
function Spot({ part: item, place, name, handling }: PartProps<PictureItem> & { name?: string }) {
  const { chosen, suggestion, onTap } = handling;
  const moves = movesOf(item);
  const isSuggested = suggestion !== undefined && moves.includes(suggestion);
  const isChosen = moves.some((move) => chosen.includes(move));
  const label = describeItem(item, name) + (isSuggested ? ', suggested' : '');
  const shared = {
    className: 'picture-spot',
    'data-marked': item.marked,
    'data-suggested': isSuggested,
    'data-button': item.move !== undefined,
    children: <Piece item={item} place={place} />,
  };
  if (!onTap || moves.length === 0) return <span role="img" aria-label={label} {...shared} />;
  return (
    <button
      type="button"
      aria-label={label}
      aria-pressed={chosen.length > 0 ? isChosen : undefined}
      data-move={moves.join(' ')}
      onClick={() => onTap(item)}
      {...shared}
    />
  );
}
