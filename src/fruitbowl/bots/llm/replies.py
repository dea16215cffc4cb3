"""Reading the move in a language model's reply.

Only the end of a reply is read, and it must be one move and nothing else. A move that is named
earlier may be a draft or one that the model rejects, so any doubt is a reason to ask again.
"""

import json
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from fruitbowl.bots.llm.spelling import MoveSpellings, mentioned, spellings_of
from fruitbowl.engine.errors import UnreadableMove, quoted

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

_THOUGHT = r"(?:\w+:)?(?:think|thinking|thought|reasoning)"
_THINKING_ENDS = re.compile(
    rf"[<\[◁]/{_THOUGHT}[>\]▷]|<\|end_(?:of_)?{_THOUGHT}\|>|<channel\|>"
    r"|<\|channel\|>final[^<]{0,20}(?:<\|constrain\|>\w+)?<\|message\|>|assistantfinal"
)
_THINKING_BEGINS = re.compile(
    rf"[<\[◁]{_THOUGHT}[>\]▷]|<\|(?:begin_of|start)_{_THOUGHT}\|>|<\|channel\|?>"
)
_NOUN = r"(?:move|answer|action|choice|decision)"
_WRAPPED = re.compile(
    rf"\\(?:boxed|fbox) ?\{{([^{{}}]{{1,300}})\}}|<{_NOUN}>([^<]{{1,300}})</{_NOUN}>"
    r"|<\|begin_of_box\|>([^<]{1,300})<\|end_of_box\|>"
)
_LABEL = re.compile(
    rf"(?:so,? )?(?P<label>(?:(?:my|the|final|best|chosen) ){{0,2}}{_NOUN})"
    r"(?: ?[:=]| is\b:?|$) ?(?P<answer>.*)"
)
_DECLARATION = re.compile(
    r"(?:(?:.*, )?(?:so|therefore),? (?=i\b))?"
    r"(?:i(?: will|['’]ll)?(?: choose to| choose| pick| play| go with)?:? )?(?P<answer>.*)"
)
_DOUBT = re.compile(
    r"n['’]t\b|\b(?:not|never|avoid|reject\w*|instead|if|unless|otherwise|suppose|or|draft"
    r"|example|alternativ\w+|option|bad|worse|worst|wrong)\b"
)
_SUPPOSITION = re.compile(r"\b(?:would|could|might)(?: \w+){1,2}$")
_MOST_WORDS_OF_A_HEADING = 4


def read_move(game: "Game", reply: str, moves: Sequence[str]) -> str:
    """Return the one of `moves` that a reply ends with.

    >>> import fruitbowl
    >>> game = fruitbowl.load("fifty-fruity")
    >>> read_move(game, "They lie.\\n**Move: keep second**", ["keep first", "keep second"])
    'keep second'

    Raises:
        UnreadableMove: if the reply does not end by settling on one legal move. Its message is
            the reason, in words that the model can be told.
    """
    sentences = _sentences(_without_thinking(reply)) if isinstance(reply, str) else []
    if not sentences:
        raise unusable_reply_error("The reply was empty, or held only thinking.")
    *earlier, last = sentences
    if earlier and (heading := _LABEL.fullmatch(earlier[-1])) and not heading["answer"]:
        earlier.pop()
        last = last if _LABEL.fullmatch(last) else f"{heading['label']}: {last}"
    labelled = _LABEL.fullmatch(last)
    ending = labelled or _DECLARATION.fullmatch(last)
    assert ending is not None
    spellings = spellings_of(game)
    move = spellings.move_in(ending["answer"], moves)
    if move is None:
        if labelled:
            raise unusable_reply_error(f"{quoted(ending['answer'])} is not one of the legal moves.")
        raise unusable_reply_error("The reply did not end with one of the legal moves.")
    label = labelled["label"] if labelled else None
    if not _is_settled(move, label, earlier, last, spellings, moves):
        raise unusable_reply_error("The reply did not settle on one move.")
    if move not in moves:
        raise unusable_reply_error(f"{quoted(move)} is not a legal move now.")
    return move


def unusable_reply_error(reason: str) -> UnreadableMove:
    return UnreadableMove("unreadable", reason)


def _is_settled(
    move: str,
    label: str | None,
    earlier: list[str],
    last: str,
    spellings: MoveSpellings,
    moves: Sequence[str],
) -> bool:
    """The line that the prompt asks for overrules drafts. Other endings overrule less."""
    lead_in = earlier[-1] if earlier else "."
    other_answers = [
        found
        for sentence in earlier
        if (found := _LABEL.fullmatch(sentence))
        and (found["answer"] or sentence.endswith(":"))
        and spellings.move_in(found["answer"], moves) != move
    ]
    # What a colon introduces may be an example, or a move that the model rejects.
    if lead_in.endswith((":", " or")) and (
        label != "move" or other_answers or _DOUBT.search(lead_in)
    ):
        return False
    if lead_in[-1] not in ".!?" and _casts_doubt(lead_in):
        return False
    follows_a_sentence = lead_in[-1] in ".!"
    if label == "move":
        # Two "Move:" lines with no sentence between them are a list, and not a change of mind.
        drafts = [it.string for it in other_answers if it["label"] == "move"]
        return not drafts or (follows_a_sentence and lead_in not in drafts)
    if label or other_answers:
        return not other_answers
    text = " ; ".join([*earlier, last])
    others = [it for it in mentioned(text, moves) if it not in mentioned(move, moves)]
    return not others and follows_a_sentence and not _DOUBT.search(text)


def _casts_doubt(lead_in: str) -> bool:
    """True for a heading such as "Rejected", or a clause such as "A fool would answer"."""
    is_heading = len(lead_in.split()) <= _MOST_WORDS_OF_A_HEADING
    return bool((is_heading and _DOUBT.search(lead_in)) or _SUPPOSITION.search(lead_in))


def _without_thinking(reply: str) -> str:
    text = _THINKING_ENDS.split(unicodedata.normalize("NFKC", reply).lower())[-1]
    # Thinking that never ends was cut off, and it may have been about to undo an answer.
    return "" if _THINKING_BEGINS.search(text) else text


def _sentences(text: str) -> list[str]:
    """Split a reply, without the marks that only lay it out. A wrapped answer gets a label."""
    text = re.sub(r"```\w*$|```", "\n", text, flags=re.M)
    text = re.sub(r"\\(?:text|math)[a-z]* ?\{([^{}]*)\}", r"\1", text)
    text = re.sub(r"\\[][() ]|\$|<\|(?:return|end|im_end|eot_id|endoftext)\|>", " ", text)
    text = _WRAPPED.sub(_unwrapped, _with_closing_json_read(text.strip()))
    lines = (" ".join(re.sub('[*_`#"“”]', " ", line).split()) for line in text.splitlines())
    return [it for line in lines for it in re.split(r"(?<=[.!?]) ", line) if it]


def _unwrapped(found: re.Match[str]) -> str:
    answer = " ".join(found[found.lastindex or 0].split())
    before = found.string[max(found.start() - 300, 0) : found.start()].rpartition("\n")[2]
    is_bare = not before.strip(" *") and not _LABEL.fullmatch(answer)
    return f"answer: {answer}" if is_bare else answer


def _with_closing_json_read(text: str) -> str:
    """Replace a JSON object that ends the text with the move in it."""
    starts = [found.end() - 1 for found in re.finditer(r"^ *\{", text, re.M)]
    for start in starts[-3:] if text.endswith("}") else ():
        with suppress(ValueError, RecursionError):
            pairs = json.loads(text[start:], object_pairs_hook=list)
            answers = [it for key, it in pairs if re.fullmatch(f"(?:final.)?{_NOUN}", key)]
            if len(answers) == 1 and isinstance(answers[0], str):
                return f"{text[:start]}answer: {' '.join(answers[0].replace('. ', '; ').split())}"
    return text
