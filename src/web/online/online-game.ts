import { findDefinition } from '../../catalog/catalog.ts';
import { messageOf } from '../../core/errors.ts';
import type { Gesture } from '../../core/match.ts';
import { capitalise, listWords } from '../../core/text.ts';
import { RoomClient } from '../../protocol/client.ts';
import { describeNews, describeStatus, ownRecord } from '../../protocol/describe.ts';
import { createToken, formatLink, parseLink } from '../../protocol/link.ts';
import type { ServerInfo, Snapshot } from '../../protocol/messages.ts';
import { resumeSession } from '../../session/start.ts';
import { Observable } from '../app/hooks.ts';
import { announce, notify } from '../app/notices.ts';
import { playSound } from '../app/sound.ts';
import { loadPageGame, type PageGame } from '../games/load.ts';
import { deletedGames, listGames, saveGame } from '../store/games.ts';
import { summarise } from '../store/saved-game.ts';
import { findSeat, keepSeat, rememberName } from './seats.ts';
import { findServer, SERVER } from './server.tsx';

/** How many of a racer's quick moves may wait behind the one that is on its way. */
const TYPE_AHEAD = 4;

function titleOf({ game, seats, you }: Snapshot): string {
  const others = seats.flatMap(({ name }, seat) => (seat === you ? [] : (name ?? [])));
  return others.length > 0 ? `${game.name} with ${listWords(others, 'and')}` : game.name;
}

/** This page's stay in a room: the client, and the sounds, announcements and saving that follow from it. */
export class OnlineGame {
  readonly client: RoomClient;
  /** Left out, the game is one that only the server has. */
  readonly pageGame: PageGame | undefined;
  readonly link: string;
  readonly bots: string[];
  /** Its board keeps its identity from one move to the next, so that it is not animated twice. */
  readonly room: Observable<Snapshot>;
  /** Why the last thing tried was refused, until something else happens. */
  readonly refusal = new Observable<string | undefined>(undefined);
  readonly #id: string;
  readonly #token: string;
  #heard: Snapshot | undefined;
  #movesOnTheirWay = 0;

  private constructor(
    id: string,
    token: string,
    client: RoomClient,
    info: ServerInfo | null,
    pageGame?: PageGame,
  ) {
    const first = client.getState().room as Snapshot;
    this.client = client;
    this.pageGame = pageGame;
    this.link = formatLink({ server: info?.sharedAt ?? SERVER, room: id });
    this.bots = info?.games.find((game) => game.id === first.game.id)?.bots ?? [];
    this.room = new Observable(first);
    this.#id = id;
    this.#token = token;
    this.#keep(first);
    client.subscribe(() => this.#hear());
    this.#hear();
  }

  /** Null if there is no server. One who has a seat knows that there is, and waits for it to come back. */
  static async open(
    path: string,
    signal: AbortSignal,
    onWait: (why?: string) => void,
  ): Promise<OnlineGame | null> {
    const { room: id } = parseLink(formatLink({ server: SERVER, room: path }));
    const seat = findSeat(id);
    const early = seat ? undefined : await findServer();
    if (early === null) return null;
    signal.throwIfAborted();
    const token = seat?.token ?? createToken();
    const client = new RoomClient({ server: SERVER, room: id, token });
    signal.addEventListener('abort', () => client.close());
    const stopTelling = client.subscribe(() => onWait(client.getState().trouble));
    const first = await client.until();
    stopTelling();
    const [info, pageGame] = await Promise.all([
      early ?? findServer().catch(() => null),
      findDefinition(first.game.id) && loadPageGame(first.game.id),
    ]);
    return new OnlineGame(id, token, client, info, pageGame);
  }

  sit(name: string): void {
    rememberName(name);
    // The token is stored first, so that a reload at any moment keeps the seat.
    keepSeat(this.#id, this.#token, titleOf(this.room.get()));
    this.attempt(this.client.sit(name));
  }

  /** Nothing is drawn until the server has it. Where turns or guesses are scarce, a double tap is one move. */
  play(gesture: Gesture): void {
    const isQuick = this.room.get().kind === 'race' && this.pageGame && !this.pageGame.game.secrets;
    if (this.#movesOnTheirWay > (isQuick ? TYPE_AHEAD : 0)) return;
    this.#movesOnTheirWay++;
    const sending = this.client.move(typeof gesture === 'string' ? gesture : [...gesture]);
    this.attempt(sending.finally(() => this.#movesOnTheirWay--));
  }

  attempt(action: Promise<void>): void {
    action.catch((error: unknown) => this.client.getState().failure ?? this.refuse(messageOf(error)));
  }

  refuse(reason: string): void {
    this.refusal.set(this.pageGame?.say(reason) ?? reason);
    playSound('refuse');
  }

  #hear(): void {
    const { room: heard } = this.client.getState();
    if (!heard || heard === this.#heard) return;
    this.#heard = heard;
    const before = this.room.get();
    const isSameBoard = (['round', 'phase', 'step', 'you'] as const).every(
      (key) => heard[key] === before[key],
    );
    this.room.set(isSameBoard ? { ...heard, board: before.board } : heard);
    if (!isSameBoard) this.refusal.set(undefined);
    this.#tell(before, heard);
    if (heard.phase !== before.phase || heard.round !== before.round) this.#keep(heard);
  }

  #tell(before: Snapshot, room: Snapshot): void {
    const { last, seats, you, result } = room;
    const { pageGame } = this;
    const hasMoved =
      last && room.round === before.round && room.step !== before.step && before.board !== null;
    if (hasMoved && pageGame) {
      const mover = last.seat === you ? 'You' : capitalise(seats[last.seat]?.name ?? '');
      playSound(pageGame.look.soundOf(before.board, room.board));
      announce(`${mover} ${pageGame.narrate(before.board, room.board, last.moves)}.`);
    }
    if (hasMoved && !pageGame) playSound('knock');
    for (const news of describeNews(before, pageGame ? { ...room, last: undefined } : room)) announce(news);
    if (room.phase === before.phase) return;
    announce(describeStatus(room));
    if (result) playSound(you !== null && result.states[you] === 'won' ? 'win' : 'end');
    else playSound('chime');
  }

  #keep(room: Snapshot): void {
    if (room.you === null) return;
    if (!keepSeat(this.#id, this.#token, titleOf(room)) && !room.result) {
      notify('This browser will not store your seat, so do not reload or close the page.', 'problem');
    }
    this.#addToHistory(room).catch((error) => notify(messageOf(error), 'problem'));
  }

  async #addToHistory(room: Snapshot): Promise<void> {
    const record = ownRecord(room);
    if (!record || !this.pageGame) return;
    const saved = summarise(await resumeSession(this.pageGame, record));
    const isKnown = (await listGames(saved.game)).some(({ id }) => id === saved.id);
    if (!isKnown && !(await deletedGames.get(saved.id))) await saveGame(saved, record);
  }
}
