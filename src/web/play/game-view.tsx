import './play.css';
import './sheets.css';
import { useCallback, useState } from 'react';
import type { Figure } from '../../core/definition.ts';
import { messageOf } from '../../core/errors.ts';
import { formatCount } from '../../core/text.ts';
import type { Session } from '../../session/session.ts';
import { useKeys, useLoaded, useObserved } from '../app/hooks.ts';
import { GameBoard } from '../boards/game-board.tsx';
import { bestScore } from '../history/statistics.ts';
import { listGames } from '../store/games.ts';
import { BoardLayout, Figures } from '../ui/board-layout.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { PageHeader } from '../ui/page.tsx';
import { GuideSheet, KeyList } from './guide-sheet.tsx';
import { isPersonsTurn, type LocalGame } from './local-game.ts';
import { MenuSheet } from './menu-sheet.tsx';
import { MoveHistory, useHistory } from './move-history.tsx';
import { startLocalGame } from './open-game.ts';
import { SettingsSheet } from './settings-sheet.tsx';
import { Confetti, EndPanel, HandoverPanel, PastPanel, StatusPanel } from './status-panel.tsx';
import { useAdvice, useAid } from './use-advice.ts';
import { useBots } from './use-bots.ts';

interface Props {
  local: LocalGame;
  /** Leaves this game for another. */
  onReplace(next: LocalGame): void;
}

export function GameView({ local, onReplace }: Props) {
  const { pageGame, session, setup } = local;
  const { match, people } = session;
  const { look, game } = pageGame;
  const isWatched = people.length === 0;
  const scene = useObserved(local.scene);
  const [isAided] = useAid(pageGame);
  const bots = useBots(local, scene);
  const advice = useAdvice(
    local,
    scene,
    isAided &&
      scene.awaits !== 'nothing' &&
      !match.hidesMove(match.moveCount) &&
      (isPersonsTurn(scene) || isWatched),
  );
  const best = useBestScore(session);
  const daily = useObserved(local.daily);
  const history = useHistory(local, scene);
  const [sheet, setSheet] = useState<'settings' | 'guide' | 'menu'>();
  const forgetRefusal = () => local.refusal.set(undefined);
  function closeSheet() {
    forgetRefusal();
    setSheet(undefined);
  }

  const dealAgain = () =>
    startLocalGame(pageGame, setup).then(onReplace, (error) => local.refuse(messageOf(error)));
  function undo() {
    // A bot that is being watched would only make the move again.
    bots.setPaused(isWatched);
    history.leave();
    session.undo();
  }
  function redo() {
    history.leave();
    session.redo();
  }
  function askForHint() {
    history.leave();
    advice.askForHint();
  }
  const restart = () => onReplace(local.restart());
  function rewind(moveCount: number) {
    while (match.moveCount > moveCount && session.undo());
  }

  useKeys((key, { shiftKey }) => {
    if (key === '?') askForHint();
    else if (key === 'u' || key === 'Control+z') shiftKey ? redo() : undo();
    else if (key === 'Control+y') redo();
    else return false;
    return true;
  });

  const actions = (
    <>
      <IconButton icon="help" label="How to play" onClick={() => setSheet('guide')} />
      <IconButton icon="settings" label="Settings" onClick={() => setSheet('settings')} />
    </>
  );
  const figures = [...pageGame.figures(history.isPast ? history.pastBoard : scene.board), ...best];
  const caption = pageGame.caption(scene.board, match.options);

  return (
    <BoardLayout
      header={
        <PageHeader
          title={game.name}
          subtitle={daily ? `Daily ${daily.day} · par ${formatCount(daily.entry.par ?? 0)}` : caption}
          actions={actions}
        />
      }
      figures={figures.length > 0 && <Figures figures={figures} />}
      board={
        <>
          <GameBoard
            look={look}
            board={scene.board}
            options={match.options}
            seat={session.viewer}
            moves={match.getVisibleMoves()}
            isSecretMove={scene.awaits === 'secret'}
            interactive={isPersonsTurn(scene) && !history.isPast}
            suggestion={advice.hint?.move}
            analysis={advice.live}
            isOverlooked={people.length > 1}
            onGesture={isWatched ? undefined : (gesture) => local.play(gesture)}
            onAttempt={forgetRefusal}
            isHidden={history.isPast}
            onRefusal={(reason) => local.refuse(reason)}
          />
          {history.isPast && (
            <div className="past-board">
              <GameBoard
                look={look}
                board={history.pastBoard}
                options={match.options}
                seat={session.viewer}
              />
            </div>
          )}
          {session.isWonHere && <Confetti />}
        </>
      }
      tools={
        <>
          <Button kind="tool" icon="undo" disabled={!session.canUndo} onClick={undo}>
            Undo
          </Button>
          <Button kind="tool" icon="redo" disabled={!match.canRedo()} onClick={redo}>
            Redo
          </Button>
          {isWatched ? (
            <Button
              kind="tool"
              icon={bots.isPaused ? 'play' : 'pause'}
              onClick={() => bots.setPaused(!bots.isPaused)}
            >
              {bots.isPaused ? 'Play' : 'Pause'}
            </Button>
          ) : (
            <Button kind="tool" icon="hint" disabled={!isPersonsTurn(scene)} onClick={askForHint}>
              Hint
            </Button>
          )}
          <Button kind="tool" icon="plus" onClick={dealAgain}>
            New
          </Button>
          <Button kind="tool" icon="more" onClick={() => setSheet('menu')}>
            More
          </Button>
        </>
      }
    >
      {isAided && look.aid && (
        <div className="aid" style={history.isPast ? { visibility: 'hidden' } : undefined}>
          <look.aid.Panel board={scene.board} analysis={advice.live} match={match} onRewind={rewind} />
        </div>
      )}
      {scene.awaits === 'nothing' ? (
        <EndPanel local={local} onAgain={dealAgain} onReplay={restart} />
      ) : history.isPast ? (
        <PastPanel history={history} />
      ) : scene.awaits === 'handover' ? (
        <HandoverPanel local={local} />
      ) : (
        <StatusPanel local={local} scene={scene} bots={bots} advice={advice} />
      )}
      <MoveHistory history={history} />
      <aside className="key-reminder soft" aria-label="Keys">
        <KeyList keys={look.guide.keys} />
      </aside>
      {sheet === 'guide' && <GuideSheet pageGame={pageGame} options={match.options} onClose={closeSheet} />}
      {sheet === 'settings' && <SettingsSheet local={local} onReplace={onReplace} onClose={closeSheet} />}
      {sheet === 'menu' && <MenuSheet local={local} onRestart={restart} onClose={closeSheet} />}
    </BoardLayout>
  );
}

/** The player's best score on this kind of board, in a game where the score is what counts. */
function useBestScore({ definition, match, ownSeat }: Session): Figure[] {
  const load = useCallback(async () => {
    const caption = definition.caption(match.getBoard(), match.options);
    const games = definition.best === 'score' ? await listGames(definition.id) : [];
    return bestScore(games.filter((saved) => saved.caption === caption));
  }, [definition, match]);
  const { value: earlier = 0 } = useLoaded(load);
  if (definition.best !== 'score') return [];
  return [
    {
      label: 'Best',
      value: formatCount(Math.max(earlier, ownSeat === undefined ? 0 : match.getScore(ownSeat))),
    },
  ];
}
