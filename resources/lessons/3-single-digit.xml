<?xml version="1.0" encoding="UTF-8"?>
<chapter>
  <title>Chains on One Digit</title>

  <lesson technique="skyscraper" relatives="turbot-fish two-string-kite x-wing sashimi-x-wing"
          beside="skyscraper two-string-kite turbot-fish">
    <what>
      Two parallel lines each have just two places for a digit. One place of each lies in the same
      crossing line: the floor. The other two are the roofs, and the digit goes from every cell that
      sees both.
    </what>
    <why>
      The floor can hold the digit only once. So at least one of the two lines has to put it in its
      roof.
    </why>
    <spot>
      Light one digit and turn on Pairs. Look for two parallel links that are level at one end: an
      X-Wing with a corner out of place.
    </spot>
    <slip id="both">
      At least one end is true, and both may be. You cannot tell which, and finding one true does
      not make the other false.
    </slip>
    <figure position=":0000:x:.9.7.+2...+2.43.98..+7...4.2.9.+4.+1+2+376+51+76..+4+32+8+35+2+6+78...+4+2..31....872..4..63+1+4.+7..+2:588 689 988::"/>
  </lesson>

  <lesson technique="two-string-kite" relatives="turbot-fish skyscraper empty-rectangle"
          beside="skyscraper two-string-kite turbot-fish">
    <what>
      A row and a column each have just two places for a digit, and one place of each lies in the
      same box. The digit goes from the cell that sees both of the far ends.
    </what>
    <why>
      The box can hold the digit only once. So at least one of the two strings has to put it in its
      far end.
    </why>
    <spot>
      Light one digit and turn on Pairs. Look for a box that a row’s link and a column’s link both
      leave. The target is where the lines of their far ends cross.
    </spot>
    <slip>The two strings must start from different cells of the box.</slip>
    <slip same="both"/>
    <figure position=":0000:x:..+5+4.+2+1.+3..2+3+59.84+43..8.52+9+25.....41..42...+5+8..354...+27+2.6..+4+9+5+3+4...+521+656..2+48+37:133 611 712 843 866 943::"/>
  </lesson>

  <lesson technique="turbot-fish" relatives="skyscraper two-string-kite x-chain x-cycle empty-rectangle"
          beside="skyscraper two-string-kite turbot-fish">
    <what>
      When a digit has just two places in a house, they form a strong link: one of them must be
      true. A Turbot Fish is two strong links on one digit, from A to B and from C to D, where B
      sees C. The digit goes from every cell that sees both ends, A and D.
    </what>
    <what id="sees">
      Two cells see each other when they share a house: a row, a column or a box.
    </what>
    <why>
      Either A holds the digit or it does not. If it does not, B must. Then C, which sees B, cannot,
      and so D must. Whichever it is, one end holds the digit, and a cell that sees both ends
      cannot.
    </why>
    <why>
      The one move has three names, after the houses of its strong links. Two parallel lines make a
      Skyscraper, and a row and a column make a Two-String Kite. With a box it is a Turbot Fish,
      which some call a Crane.
    </why>
    <spot>
      Light one digit and turn on Pairs to see its strong links. Start from a box with two places,
      and look along the row and column of each for an end of a second link. Then look for
      candidates that see both of the free ends.
    </spot>
    <slip>
      The two outer links must be strong: a third place in either house breaks the chain. The middle
      link may be weak, which means that its house can have any number of places.
    </slip>
    <slip same="both"/>
    <figure position=":0000:x:+71.8.3..6+3....1...4.+8.2.+17+38..2.4...2...95...+5+4+16+8+793+297...83.41.+4.....9+683......:::"
            removes="5r7c4">
      Here A is r3c4, B is r3c2, C is r8c2 and D is r7c3. The strong links lie in row 3 and in box
      7.
    </figure>
  </lesson>

  <lesson technique="empty-rectangle" relatives="turbot-fish two-string-kite grouped-aic">
    <what>
      Within a box, a digit is confined to one row and one column. Outside the box, a strong link
      has one end on one of those lines. The digit goes from the cell where the box’s other line
      meets the line of the link’s far end, provided that this cell is outside the box.
    </what>
    <why>
      If the far end is true, it sees the target. If not, the near end is true and clears one line
      of the box. The box’s digit is then in its other line, and sees the target too.
    </why>
    <spot>
      Look for a box whose candidates form an L, a T or a cross, so that four cells in a rectangle
      are free of the digit. Follow each arm to a strong link that runs across it.
    </spot>
    <slip>
      Every candidate of the box must be on the two lines. The cell where they cross may have one
      too.
    </slip>
    <figure position=":0000:x:67+4..+9.2+39.23+7.......4+2..+7+9+2+615+98+7+3+4+7+49+63+2..85..+7+1+4962..+7..+3......2.73..3.694...7:127 137 177 197 198 527 537 577 597 817 832 833 872 877 878::"/>
  </lesson>

  <lesson technique="simple-colouring" relatives="multi-colouring x-chain medusa">
    <what>
      Follow one digit’s strong links, marking their ends with two colours in turn: squares and
      diamonds. A candidate that sees both colours is false. If two marks of one colour see each
      other, that whole colour is false.
    </what>
    <why id="colours">
      Each strong link has exactly one true end. So in a connected cluster, either all the squares
      are true and all the diamonds false, or the other way round.
    </why>
    <spot>
      Light a digit with many strong links, and use the Spread pen on one of them. Look for a colour
      twice in a house, then for unmarked candidates that see both colours.
    </spot>
    <slip id="strong-only">
      Carry a colour only along strong links. Two candidates that merely see each other may both be
      false.
    </slip>
    <figure position=":0000:x:6+782...9+13+1+2.7+9.+4.945+16.+7.+2+1.9..6+42.....+21+9+6323+64+9.8+1........7+9.+91.....4...9...5.:529 544 551 572 574 584 754 844 851 872 874 884 892 896::"/>
    <figure position=":0000:x:8.+21+4...+346.+7+83.+213+17..24.+857+89+1+6+234...+25+4..+6+6+248+3+7..9.....1..7......3.5...3....+2:157 158 181 488 517 518 572 593 638 673 674 685 888 917 918 972 973 981 982 985 988 992 996::"/>
  </lesson>

  <lesson technique="multi-colouring" relatives="simple-colouring x-chain medusa">
    <what>
      Colour two separate clusters of one digit. If a colour of the first sees a colour of the
      second, the digit goes from every cell that sees both of the opposite colours.
    </what>
    <why>
      Two colours that see each other cannot both be true, so at least one of their opposites is.
      And a colour that sees both colours of the other cluster is false, since one of those is true.
    </why>
    <spot>
      When one cluster gives nothing, mark a second with hollow squares and diamonds, and look for a
      house where the two meet.
    </spot>
    <slip>
      Each cluster has its own true colour. Do not assume that the squares of one go with the
      squares of the other.
    </slip>
    <figure position=":0000:x:+1+5.+27.6+9+3+7.6+9+3+1+2..293.5..1...1.27+3..6+25+1.3.+7..+3+74.51.+2+37+9+5.+2....+6.3.9.2..12+7...3.:448 449 496 589 599::"/>
  </lesson>

  <lesson technique="x-chain" relatives="turbot-fish x-cycle aic">
    <what>
      A chain on one digit whose links are strong and weak in turn, with a strong link at each end.
      The digit goes from every cell that sees both ends.
    </what>
    <why id="alternate">
      Across a strong link, if one side is false the other is true. Across a weak link, if one side
      is true the other is false. Taken in turn, they show that if the chain’s first end is false,
      its last is true.
    </why>
    <spot>
      Light one digit and turn on Pairs. Start as for a Turbot Fish, and keep adding strong links
      whose near end sees the end that you have reached.
    </spot>
    <slip id="stand-in">
      A strong link needs a house or a cell with just two choices. A weak link needs only two
      candidates that clash. So such a strong link can serve as a weak one, but not every weak link
      is strong.
    </slip>
    <slip same="both"/>
    <figure position=":0000:x:..9.+417.+5.5+4.8.+1+92+1.7.+9+5.4+341.5..+93+8+97+3+8.+4.+518.+59+13......4.8..9.+4.1.+95.6.+9...2...:394::"/>
  </lesson>

  <lesson technique="x-cycle" relatives="x-chain x-wing aic-loop">
    <what>
      An X-Chain whose ends see each other, closing it into a loop. In the house of each weak link,
      the digit goes from all other cells.
    </what>
    <why id="loop">
      Cut the loop at any weak link, and what is left is a chain with those two candidates as its
      ends. So one of them is true, and whatever clashes with both is false.
    </why>
    <spot id="loop-spot">
      Whenever you finish a chain, check whether its two ends clash with each other. If so, go round
      the loop and inspect every weak link.
    </spot>
    <slip id="loop-slip">
      Strong and weak links must alternate all the way round, so a loop has an even number of links.
    </slip>
    <figure position=":0000:x:2.9.71+6..+5.+6+9.+2+7.18+7+13+6+5+9+4+2+9.+76.41.3+46..13.9+7+31.+7.92+6+46.4.+3+7.+1.+75+3+1+9+8+42+6+1....637.:::"/>
  </lesson>
</chapter>
