import { expect, it } from 'vitest';
import { describeInTerminal, openTerminal } from '../support/terminal.ts';

describeInTerminal('parlour play in a terminal', () => {
  it('asks for the game, asks again after a bad answer, and plays with the arrows', async () => {
    const terminal = openTerminal();
    terminal.enter('parlour play');
    await terminal.shows('Which game?');
    terminal.enter('chess');
    await terminal.shows('"chess" is not one of these');
    terminal.press('Down', 'Enter');
    await terminal.shows('Rows, 4 to 12?');
    terminal.enter('99');
    await terminal.shows('from 4 to 12, not "99"');
    terminal.enter('4\r5\r\rtwo');
    await terminal.shows('Player 1 to move.');
    terminal.press('Down', 'Right', 'Enter', 'Left', 'Down', 'Right', 'Down');
    terminal.enter('3\r4\r3');
    await terminal.shows('Player 1 won.');
    expect(terminal.screen().match(/\[X\]/g)).toHaveLength(4);
  });

  it("never shows a friend's code, and keeps the game through Ctrl-C", async () => {
    const terminal = openTerminal();
    terminal.enter('parlour play mastermind --players human,human; echo "status $?"; stty -a');
    await terminal.shows('it will not be shown');
    terminal.type('oopy');
    terminal.enter('x');
    await terminal.shows(/peg/);
    terminal.enter('oopy\rundo');
    await terminal.shows('No move can be taken back.');
    terminal.enter('rrbb');
    await terminal.shows('0 black, 0 white');
    terminal.press('C-c');
    await terminal.shows(/status 0[^$]* icanon [^$]* echo /);
    expect(terminal.screen()).not.toMatch(/o\s*o\s*p\s*y/);

    terminal.enter(/To go on: (.*)/.exec(terminal.screen())[1]);
    await terminal.shows(/status 0[\s\S]*Player 2 to move/);
    terminal.enter('oopy');
    await terminal.shows('Player 2 won.');
    terminal.press('Enter');
    await terminal.shows('To review it');
  });

  it('offers to go on after 2048, and leaves at the end of input', async () => {
    const terminal = openTerminal();
    terminal.enter('parlour play 2048 --board "1024 1024 0/0 0 0/0 0 0"');
    await terminal.shows('Your move.');
    terminal.press('Left');
    await terminal.shows(/You won.\s+Type "continue" to play on/);
    terminal.enter('continue');
    await terminal.shows('Playing on.');
    terminal.press('C-d');
    await terminal.shows('To go on: parlour play --resume');
  });
});
