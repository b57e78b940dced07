import type { Replay, Story } from './replay.ts';

/** Runs in the report, which holds it as source text. So it may use nothing from outside itself. */
export function showReplays(): void {
  const LISTED_AT_ONCE = 500;
  const find = <Kind extends HTMLElement>(id: string) => document.getElementById(id) as Kind;
  const first = find<HTMLSelectElement>('first');
  const second = find<HTMLSelectElement>('second');
  const list = find<HTMLSelectElement>('games');
  const forfeits = find<HTMLInputElement>('forfeits');
  const step = find<HTMLInputElement>('step');
  const labels = new Map(Array.from(first.options, ({ value, text }) => [value, text]));
  const games = (find('data').textContent ?? '')
    .split('\n')
    .filter(Boolean)
    .map((line): Replay & { number: number } => JSON.parse(line));
  let matching = games;
  /** Tells the latest choice of a game from one that is still being unpacked. */
  let openings = 0;
  let story: Story | undefined;

  function showStep(index: number): void {
    step.value = String(index);
    const [caption, board = ''] = story?.frames[step.valueAsNumber] ?? [];
    const isLast = step.value === step.max;
    const place = `Move ${step.value} of ${step.max}, seed ${story?.seed}.`;
    find('caption').textContent = caption ? `${place} ${caption}` : 'No game fits.';
    find('board').textContent = board;
    find('ending').textContent = (isLast && story?.ending) || '';
    find('traceback').textContent = (isLast && story?.traceback) || '';
  }

  async function unpack(packed: string): Promise<Story> {
    const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
    return new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate-raw')),
    ).json();
  }

  async function openGame(): Promise<void> {
    const game = matching[list.selectedIndex];
    const opening = ++openings;
    find('caption').textContent = 'Opening…';
    const unpacked = game && (await unpack(game.story));
    if (opening !== openings) return;
    story = unpacked;
    step.max = String(game?.moves ?? 0);
    showStep(game?.forfeit === undefined ? 0 : game.moves);
  }

  function listMore(): void {
    for (const { number, bots, payoffs, forfeit } of matching.slice(
      list.length,
      list.length + LISTED_AT_ONCE,
    )) {
      const seats = bots.map((bot, seat) => {
        const result = seat === forfeit ? 'forfeited' : Number(payoffs[seat]?.toFixed(2));
        return `${labels.get(String(bot))} ${result}`;
      });
      list.add(new Option(`Game ${number}: ${seats.join(', ')}`));
    }
    find('more').hidden = list.length === matching.length;
  }

  function filterGames(): void {
    const wanted = (second.hidden ? [first] : [first, second]).flatMap(({ value }) =>
      value ? Number(value) : [],
    );
    matching = games.filter(
      ({ bots, forfeit }) =>
        wanted.every((bot) => bots.includes(bot)) && !(forfeits.checked && forfeit === undefined),
    );
    list.replaceChildren();
    listMore();
    list.selectedIndex = 0;
    void openGame();
  }

  for (const control of [first, second, forfeits]) control.onchange = filterGames;
  list.onchange = openGame;
  step.oninput = () => showStep(step.valueAsNumber);
  find('more').onclick = listMore;
  find('back').onclick = () => showStep(step.valueAsNumber - 1);
  find('next').onclick = () => showStep(step.valueAsNumber + 1);
  find('replays').onkeydown = (event) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!direction || event.altKey) return;
    event.preventDefault();
    showStep(step.valueAsNumber + direction);
  };
  for (const cell of document.querySelectorAll<HTMLElement>('[data-pair]')) {
    cell.onclick = () => {
      [first.value = '', second.value = ''] = cell.dataset.pair?.split(' ') ?? [];
      filterGames();
      find('replays').scrollIntoView();
      list.focus();
    };
  }
  filterGames();
}
