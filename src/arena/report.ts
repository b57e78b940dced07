import { scaleLinear } from 'd3-scale';
import { html, raw } from 'hono/html';
import { printable } from '../core/text.ts';
import type { Standings } from './standings.ts';
import {
  botTable,
  headlineOf,
  labelsOf,
  measureOf,
  notesOf,
  pairingTable,
  type Table,
  titleOf,
} from './tables.ts';

const WIDTH = 720;
const LEFT = 150;
const RIGHT = WIDTH - 30;
const ROW = 30;
const TRACE_HEIGHT = 240;
const AXIS_HEIGHT = 34;
const MAX_LABEL = 18;
const TICKS = 5;
/** Okabe and Ito's colours, which people with colour blindness can tell apart. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'];

type Markup = ReturnType<typeof html>;

const colourOf = (index: number) => COLOURS[index % COLOURS.length];
const middleOf = (row: number) => (row + 0.5) * ROW;

/** Maps values onto pixels, with ticks at round numbers. */
function createScale(values: number[], from: number, to: number) {
  const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
  const scale = scaleLinear([least, most > least ? most : least + 1], [from, to]).nice(TICKS);
  return {
    at: (value: number) => scale(value).toFixed(1),
    ticks: scale.ticks(TICKS),
    format: scale.tickFormat(TICKS),
  };
}

function figure(title: string, height: number, body: unknown): Markup {
  return html`<h2>${title}</h2>
<svg viewBox="0 0 ${WIDTH} ${height + AXIS_HEIGHT}" role="img" aria-label="${title}">${body}</svg>`;
}

function xAxis({ at, ticks, format }: ReturnType<typeof createScale>, height: number): Markup[] {
  return ticks.map(
    (tick) => html`<path class="grid" d="M${at(tick)} 0V${height}"/>
<text x="${at(tick)}" y="${height + 18}" text-anchor="middle">${format(tick)}</text>`,
  );
}

function rowLabels(standings: Standings): Markup[] {
  return labelsOf(standings).map((label, row) => {
    const short = label.length > MAX_LABEL ? `${label.slice(0, MAX_LABEL)}…` : label;
    return html`<text x="${LEFT - 12}" y="${middleOf(row) + 4}" text-anchor="end">${short}</text>`;
  });
}

function plotRatings(standings: Standings): Markup {
  const spans = standings.bots.map(headlineOf).map(({ value, error }) => {
    return value === null ? [] : [value - (error ?? 0), value, value + (error ?? 0)];
  });
  const scale = createScale(spans.flat(), LEFT, RIGHT);
  const marks = spans.map((span, row) => {
    const [low, middle, high] = span.map(scale.at);
    if (!middle) return html`<text x="${LEFT + 8}" y="${middleOf(row) + 4}">unbounded</text>`;
    return html`<path d="M${low} ${middleOf(row)}H${high}" stroke="${colourOf(row)}" stroke-width="3"/>
<circle cx="${middle}" cy="${middleOf(row)}" r="6" fill="${colourOf(row)}"/>`;
  });
  const height = ROW * spans.length;
  const title = `${measureOf(standings)}, with 95% intervals`;
  return figure(title, height, [xAxis(scale, height), rowLabels(standings), marks]);
}

function plotOutcomes(standings: Standings): Markup {
  const scale = createScale([0, 100], LEFT, RIGHT);
  const bars = standings.bots.map(({ games, wins, draws }, row) => {
    const bar = (kind: string, count: number) =>
      html`<path class="${kind}" d="M${LEFT} ${middleOf(row)}H${scale.at((100 * count) / (games || 1))}"/>`;
    return [bar('lost', games), bar('drawn', wins + draws), bar('won', wins)];
  });
  const height = ROW * bars.length;
  const title = 'Wins, draws and losses from left to right, per cent';
  return figure(title, height, [xAxis(scale, height), rowLabels(standings), bars]);
}

function plotTrace(standings: Standings): Markup {
  const { trace } = standings;
  const across = createScale([0, TICKS, standings.gamesPlayed], LEFT, RIGHT);
  const ratings = trace.flatMap((point) => point.ratings.filter((rating) => rating !== null));
  const up = createScale(ratings, TRACE_HEIGHT, 10);
  const yAxis = up.ticks.map(
    (tick) => html`<path class="grid" d="M${LEFT} ${up.at(tick)}H${RIGHT}"/>
<text x="${LEFT - 12}" y="${up.at(tick)}" dy="4" text-anchor="end">${up.format(tick)}</text>`,
  );
  const lines = standings.bots.map((_, bot) => {
    const points = trace.flatMap(({ games, ratings: { [bot]: rating } }) =>
      typeof rating === 'number' ? `${across.at(games)},${up.at(rating)}` : [],
    );
    return html`<polyline points="${points.join(' ')}" fill="none" stroke="${colourOf(bot)}" stroke-width="2"/>`;
  });
  const key = labelsOf(standings).map(
    (label, bot) => html`<li><span style="color:${colourOf(bot)}">●</span> ${label}</li>`,
  );
  const title = `${measureOf(standings)} as the games were played`;
  return html`${figure(title, TRACE_HEIGHT, [xAxis(across, TRACE_HEIGHT), yAxis, lines])}<ul class="key">${key}</ul>`;
}

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { font-size: 1.4rem; }
h2 { font-size: 1.05rem; margin-top: 2rem; }
.table { overflow-x: auto; margin: 1.5rem 0; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap; }
th, td { padding: 0.3rem 0.7rem; text-align: right; border-bottom: 1px solid #8884; }
tr > :first-child { text-align: left; }
text { fill: currentColor; font-size: 12px; }
.grid { stroke: #8884; }
.won, .drawn, .lost { stroke-width: 18; }
.won { stroke: #009e73; }
.drawn { stroke: #aaa; }
.lost { stroke: #d55e00; }
.key { display: flex; flex-wrap: wrap; gap: 0 1.5rem; justify-content: center; list-style: none; }
`;

function table([heading, ...rows]: Table) {
  if (!heading) return '';
  return html`<div class="table"><table>
<tr>${heading.map((cell) => html`<th>${cell}</th>`)}</tr>
${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
</table></div>`;
}

/** The standings as one HTML page with plots. It has no scripts and loads nothing. */
export function formatReport(standings: Standings): string {
  const page = html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${titleOf(standings)}</title>
<style>${raw(STYLE)}</style>
<main>
<h1>${titleOf(standings)}</h1>
<p>Options: <code>${JSON.stringify(standings.options)}</code></p>
${table(botTable(standings))}
${table(pairingTable(standings))}
${notesOf(standings).map((note) => html`<p>${note}</p>`)}
${plotRatings(standings)}
${plotOutcomes(standings)}
${plotTrace(standings)}
</main>
</html>
`;
  return printable(String(page));
}
