<?xml version="1.0" encoding="UTF-8"?>
<chapter>
  <title>Chains on Several Digits</title>

  <lesson technique="remote-pair" relatives="naked-pair xy-chain w-wing">
    <what>
      A chain of four or more cells, each seeing the next, all with the same two candidates. Both
      digits go from any cell that sees two of them an odd number of links apart.
    </what>
    <why>
      Neighbours in the chain differ, so the two digits alternate along it. Cells an odd number of
      links apart hold one digit each, like a Naked Pair.
    </why>
    <spot>
      Turn on Bi-value and look for a pair that occurs four times or more. Mark its cells with two
      tints in turn.
    </spot>
    <slip>
      Cells an even number of links apart hold the same digit, and that eliminates nothing.
    </slip>
    <figure position=":0000:x:...+14+759.+9.73+2.+1.4.1..+89+3+7.+1...+72.+3+932..+9+17...7+98+3.4+21.91+76+3...+7..+9+1+8..3...+2549+17:279 553 554 682 683 871::"/>
  </lesson>

  <lesson technique="xy-chain" relatives="xy-wing remote-pair aic">
    <what>
      A chain of cells with two candidates each. Each cell sees the next and passes a digit on to
      it. If the digit left over at both ends is Z, it goes from every cell that sees both ends.
    </what>
    <why>
      If the first cell is not Z, it is its other digit. That forces the next cell, and so on down
      the chain, until the last cell is Z.
    </why>
    <spot>
      Turn on Bi-value. Suppose that a lit cell is not Z, and follow the cells that this forces
      until one becomes Z.
    </spot>
    <slip>Leave each cell by the digit that you did not enter by.</slip>
    <slip same="both"/>
    <figure position=":0000:x:..9+8.4.1+78.16+9....+3.+45+1.8.97..+9.14.....+4..75...32+7....23+6+78......7+1.6...+18+53+4..+76:217 222 229 242 252 488 489 512 529 562 577 587 652 662 961 962 987 988::"/>
  </lesson>

  <lesson technique="medusa" relatives="simple-colouring multi-colouring aic">
    <what>
      Colouring across digits: the colours also pass between the two candidates of a cell that has
      no others. A candidate that clashes with both colours is false.
    </what>
    <why same="colours"/>
    <why>
      A whole colour is false if it appears twice in a cell, marks one digit twice in a house, or
      would leave a cell or a house with no choice.
    </why>
    <spot>
      Use the Spread Across Digits pen where strong links and two-candidate cells are dense. Look
      inside cells as well as along houses.
    </spot>
    <slip same="strong-only"/>
    <figure position=":0000:x:+798.2.4+6.6.....+7+5....7.+6.8....+1+73+2+95..2.6.1+7+8.178.+2+63+4.+7....5+1...+5.+17.461.9...8+2+7:384 451 452 535 554 871::"/>
  </lesson>

  <lesson technique="aic" relatives="x-chain xy-chain aic-loop grouped-aic">
    <what>
      A chain of candidates whose links are strong and weak in turn, with a strong link at each end.
      A link joins one digit in two cells, or two digits in one cell. Whatever clashes with both
      ends is false.
    </what>
    <why same="alternate"/>
    <spot>
      Start at a strong link, and extend it with the Chain pen. After each strong link, compare the
      two ends. If they are different digits in cells that see each other, each cell loses the
      other’s digit.
    </spot>
    <slip same="stand-in"/>
    <slip same="both"/>
    <figure position=":0000:x:...+63+2+87...89.5+3.+2.23.+8+1...5.+18..+236+3+8.126.4.+24+6+3+5....9.+4..+8+1+23.32.1.6...1.2.+34..:519 599 759 769 919 968 969::"/>
  </lesson>

  <lesson technique="aic-loop" relatives="aic x-cycle">
    <what>
      An Alternating Inference Chain whose ends clash, closing it into a loop. A weak link in a
      house clears its digit from the rest of the house. A weak link in a cell clears that cell’s
      other candidates.
    </what>
    <why same="loop"/>
    <spot same="loop-spot"/>
    <slip same="loop-slip"/>
    <figure position=":0000:x:+58...2+97.9.18...2.....9..+1.35.+9.4.+6..+9637..+4.4....8.9...+5.3648+9.+3....6+516+4.5..+2+37:174 233 329 434 529 569 639 733 736::"/>
  </lesson>

  <lesson technique="grouped-aic" relatives="aic empty-rectangle als-aic">
    <what>
      A chain in which a node may be a group: two or three candidates of one digit, where a line
      crosses a box. A group is true if any of its cells holds the digit.
    </what>
    <why same="alternate"/>
    <spot>
      Look for a house where a digit has three or more places that fall into just two parts, each a
      cell or a group. That is a strong link.
    </spot>
    <slip>
      A weak link to a group must see every cell of it. So must a target, if the group is an end of
      the chain.
    </slip>
    <figure position=":0000:x:2....9.3..8+3+2..9..+9.63.....3+2..4....+69..+32+4.1..85..2.+3+1+346..+5..+87+9+42+5+3165+6+2..+38+47:114 115 135 136 439 513 538 539 726 736 744 844 975::"/>
  </lesson>
</chapter>
