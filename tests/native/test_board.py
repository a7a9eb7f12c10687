"""The kernels' copy of the rules against the plain one, and what their player may see."""

from random import Random

import numpy as np
import pytest

from engine.board.bits import FLOOR
from engine.board.board import count_runs, end_of, is_won, play_before_reveal
from engine.board.legal import is_legal
from engine.board.move import DEAL, move_of
from engine.board.table import conceal, read_move
from engine.coach.game import replay_game
from engine.jit import entry
from engine.native import arena_for
from engine.player.features import extract_features
from scorpion import deal, read_position
from scorpion._game.rule_sets import RULE_SETS
from support.positions import another_world, random_game, rows, scattered


@entry
def legal_after(arena, played, legal):
    board = arena.board
    replay_game(board, arena.question.game, played)
    for card in range(52):
        for column in range(7):
            legal[card, column] = is_legal(board, move_of(card, end_of(board, FLOOR + column)))
    return is_legal(board, DEAL), count_runs(board), is_won(board)


@entry
def look_at_first_move(arena):
    conceal(arena.player.board, arena.board, arena.player.table)
    play_before_reveal(arena.board, read_move(arena.board, arena.question.game.moves.items[0]))
    extract_features(arena.board, arena.player.network.features)


def check_game(positions, moves):
    arena, legal = arena_for(positions[0], moves=moves), np.zeros((52, 7), bool)
    for played, position in enumerate(positions):
        can_deal, runs, won = legal_after(arena, played, legal)
        expected = {(move.card, move.to) for move in position.legal_moves()}
        assert (
            set(map(tuple, np.argwhere(legal))) | ({(None, 0)} if can_deal else set()) == expected
        )
        assert (runs, won) == (position.runs, position.is_won)


def seen_by_the_player(position, move):
    arena = arena_for(position, moves=[move])
    look_at_first_move(arena)
    return arena["player"]["network"]["features"].tobytes(), arena["player"]["board"].tobytes()


def test_the_kernels_agree_from_the_counted_positions():
    for *_, text in rows("line-counts.tsv"):
        check_game(*random_game(read_position(text), Random(text), 3))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_kernels_agree_on_random_games(rules):
    random = Random(rules)
    for number in range(1, 8):
        check_game(*random_game(deal(number, rules), random, 40))
        check_game(*random_game(scattered(rules, random), random, 40))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_player_sees_nothing_of_the_hidden_cards(rules):
    random = Random(rules)
    for number in range(1, 12):
        positions, moves = random_game(deal(number, rules), random, 30)
        for position, move in zip(positions, moves, strict=False):
            seen = seen_by_the_player(position, move)
            assert any(seen[0])
            assert seen == seen_by_the_player(another_world(position.view(), random), move)
