<?xml version="1.0" encoding="UTF-8"?>
<chapter>
  <title>Fish</title>

  <lesson technique="x-wing" relatives="swordfish finned-x-wing skyscraper">
    <what>
      In two rows, a digit fits only in the same two columns. It goes from the rest of those
      columns.
    </what>
    <what id="swap">
      The lines that you start from are the base, and the lines that cross them are the cover. Rows
      and columns can swap roles.
    </what>
    <why>
      The four cells form a rectangle, and the two rows must take opposite corners. Either way, each
      of the two columns gets its digit from the rectangle.
    </why>
    <spot>
      Light one digit and turn on Tallies. Compare the rows that count two, and then the columns
      that count two.
    </spot>
    <slip id="cover">
      Eliminate along the cover lines, never in the base. The cover lines may have any number of
      candidates: only the base must be sparse.
    </slip>
    <figure position=":0000:x:+7..+6+91....19+4+3+76..6+3+4285+7+9+1..7.+1......+1+7+2456..4....1+7.+4+7+29.3+81.+1.3.7+29..+95.1+4.+32+7:::"/>
  </lesson>

  <lesson technique="swordfish" relatives="x-wing jellyfish finned-swordfish">
    <what>
      Take one digit and three rows. If all its candidates in those rows lie within three columns,
      they form a Swordfish, and the digit goes from every other cell of those columns.
    </what>
    <what same="swap"/>
    <why>
      Each of the three rows needs the digit once. No two of them can put it in the same column, and
      they have only three columns to choose from. So they take one column each.
    </why>
    <why>
      You cannot yet tell which row takes which column, and you need not. Every one of the three
      columns gets its digit from a base row, so it has none to spare for any other row.
    </why>
    <spot>
      Light one digit and turn on Tallies. Only rows that count two or three can be in the base.
      Pick one and note its columns, then look for two more rows that bring the total to just three
      columns.
    </spot>
    <spot>
      If the rows give nothing, do the same with the columns, and then go on to the next digit. A
      Swordfish is rare, so try plainer moves first.
    </spot>
    <slip>
      Do not wait for a full three-by-three block. Two candidates in a base line are enough, and
      most Swordfish are ragged.
    </slip>
    <slip>
      Check each base line from end to end. One candidate in a fourth cover line breaks the count;
      at best it is a fin.
    </slip>
    <slip same="cover"/>
    <figure position=":0000:x:.8.1..64+5+4.5......9..854......+7.2+5.+47425.....5.+8+34.+267.5.+41+8+73.8...75+4.1+1749..8+5.:622 925 926 229 645::"
            removes="2r2c5 2r3c9">
      The base is rows 1, 7 and 9, and the cover is columns 1, 5 and 9. Each row has only two of the
      three columns, which is enough.
    </figure>
    <figure position=":0000:x:.34+291+8..+1....7.2+327.8+3...+1.+23+74.+185.1.+3+28.......+1.+23.+3+4+6+9.2.+18+891...3.+275+21+8+3.9.:488 561 563 688 953 957 963::"/>
  </lesson>

  <lesson technique="jellyfish" relatives="swordfish finned-jellyfish">
    <what>
      In four rows, a digit fits only within the same four columns. It goes from the rest of those
      columns.
    </what>
    <what same="swap"/>
    <why>
      The four rows each need the digit, in four different columns. That uses up all four columns.
    </why>
    <spot>
      Light one digit and turn on Tallies. Pool the lines that count two to four, looking for four
      that touch only four crossing lines.
    </spot>
    <slip same="cover"/>
    <figure position=":0000:x:7..+16.+39.+3+96....+1...+13.9.+6717+3.9+86+5.26.+7351+8....+6.+1.+73+6+17..+3.4....8.6.+315+3+8.1..2+6:224 225 235 285 412 485 527 987::"/>
  </lesson>

  <lesson technique="finned-x-wing" relatives="x-wing sashimi-x-wing finned-swordfish">
    <what>An X-Wing with extra candidates in a base line, all in one box. These are its fins.</what>
    <what id="finned">
      The digit goes only from cells that lie in a cover line, outside the base, and see every fin.
    </what>
    <why id="fin">
      If no fin is true, the fish holds and clears its cover. If a fin is true, it clears every cell
      that it sees. A candidate that falls in both cases is false.
    </why>
    <spot id="fin-spot">
      When a fish fails by a candidate or two, see whether those lie in one box that a cover line
      runs through. Look for eliminations in that box.
    </spot>
    <slip id="fin-slip">
      Do not clear the whole cover line. Outside the fins’ box, nothing follows.
    </slip>
    <figure position=":0000:x:+68+21.759...+5+2....+63.4+6...+2...+8+574.6.5+6.+928...2+4+73+16+9+8+57+56+8.2.1.+4..+7+6..5.8.9+4..67.:327 427::"/>
  </lesson>

  <lesson technique="sashimi-x-wing" relatives="finned-x-wing skyscraper sashimi-swordfish">
    <what>A Finned X-Wing that lacks the corner in the fins’ box.</what>
    <what same="finned"/>
    <why same="fin"/>
    <why id="sashimi">
      Without its fins a sashimi fish would collapse into something simpler, but the two cases hold
      all the same.
    </why>
    <spot id="sashimi-spot">
      Look for a base line with just one candidate in the cover lines, and all its others in one box
      that another cover line runs through.
    </spot>
    <slip same="fin-slip"/>
    <figure position=":0000:x:.81....+2+757..+129...+924.7+5.1.2....+1.+9.+596.1+274+1+4.+2..3.8+26+8...+71+5.+3.+15+68+9+29+15+72+8...:315 628 638 698::"/>
  </lesson>

  <lesson technique="finned-swordfish" relatives="swordfish finned-x-wing sashimi-swordfish">
    <what>A Swordfish with extra candidates in its base, all in one box. These are its fins.</what>
    <what same="finned"/>
    <why same="fin"/>
    <spot same="fin-spot"/>
    <slip same="fin-slip"/>
    <figure position=":0000:x:+46+2+5.+3.+919+3.4..2+5..+5..+9+2.3+48+937+26+41+5.1.9..+3+2..+2.3...+892+85....4+3.+4.235.7+8+37....+56+2:::"/>
  </lesson>

  <lesson technique="sashimi-swordfish" relatives="finned-swordfish sashimi-x-wing sashimi-jellyfish">
    <what>A Finned Swordfish in which a base line has just one candidate besides its fins.</what>
    <what same="finned"/>
    <why same="fin"/>
    <why same="sashimi"/>
    <spot same="sashimi-spot"/>
    <slip same="fin-slip"/>
    <figure position=":0000:x:+12.94+6.......+53+2+4..+3..2..6.3+5..+1......+2.+95.137..6+3.5.4+24.+579.86+89.+2+61+4..5..+38+4..2:137 713 718 729 737 739 788 923 933::"/>
  </lesson>

  <lesson technique="finned-jellyfish" relatives="jellyfish finned-swordfish sashimi-jellyfish">
    <what>A Jellyfish with extra candidates in its base, all in one box. These are its fins.</what>
    <what same="finned"/>
    <why same="fin"/>
    <spot same="fin-spot"/>
    <slip same="fin-slip"/>
    <figure position=":0000:x:6.+8+3...72.....+6...+4..89.3+6+5+18...3+7247+36+4+8+2+5912...1.+8+3+6.+6..3...+7....7861..+71..4.5.:222 223 473 921 973 982 983 991 999::"/>
  </lesson>

  <lesson technique="sashimi-jellyfish" relatives="finned-jellyfish sashimi-swordfish franken-fish">
    <what>A Finned Jellyfish in which a base line has just one candidate besides its fins.</what>
    <what same="finned"/>
    <why same="fin"/>
    <why same="sashimi"/>
    <spot same="sashimi-spot"/>
    <slip same="fin-slip"/>
    <figure position=":0000:x:38+5..92+1...9..37.+87+6.1..+5+3+9......48.6.3...9.1+85..+9..2.5+28.67+19....+8.5..2.+3.92.8..:141 142 183 193 244 246 349 364 414 421 424 436 455 456 482 483 485 493 498 499 545 644 664 699 743 745 763 782::"/>
  </lesson>

  <lesson technique="franken-fish" relatives="swordfish finned-swordfish mutant-fish">
    <what>
      A fish that uses boxes too: rows and boxes against columns and boxes. It may have fins, and
      then an elimination must see them all.
    </what>
    <why id="complex">
      Each base house needs its own copy of the digit. If as many cover houses contain all those
      candidates, they are used up, and the digit goes from their other cells.
    </why>
    <why same="fin"/>
    <spot>When a plain fish nearly works, try a box in place of one of its lines.</spot>
    <slip id="endo">
      A candidate in two base houses could serve both at once, so it must be treated as a fin.
    </slip>
    <figure position=":0000:x:8......3+7..7.81..+4.4.7.+3...+729..4+3.6.8.+67..4.5+6+4.3..716....+7+4.22....6+7.8+47..2...+3:113 133 138 173 197 217 227 237 513 516 517 528 533 537 572 582 598 617 637 638 912 922 927 928 935 974::"/>
  </lesson>

  <lesson technique="mutant-fish" relatives="franken-fish template">
    <what>
      A fish with both rows and columns in its base or in its cover. It may have boxes and fins as
      well.
    </what>
    <why same="complex"/>
    <why same="fin"/>
    <spot>
      Light one digit and pick a few houses where it is scarce and that share no candidate. Try to
      cover their candidates with as many other houses.
    </spot>
    <slip same="endo"/>
    <figure position=":0000:x:+45.7..6..+26..+51+7.4+7..4+6...2.465.+71..1.+7..6.+4.+32+5.+14.7+6..2.+4+83.+7.7..9.4..63+4.+75..9:184 188 588 813 857 859 888 889 924 932::"/>
  </lesson>

  <lesson technique="template" relatives="mutant-fish x-chain">
    <what>
      A template is one way to place all nine copies of a digit. A candidate that is in no template
      is false, and one that is in every template is true.
    </what>
    <why>
      The solution is made of one template for each digit. So a template also fails if it takes a
      cell that every template of another digit needs.
    </why>
    <spot>
      Choose a digit with few candidates left. Start in its sparsest house, and follow each choice
      through the other houses.
    </spot>
    <slip>
      Finding some templates proves nothing. You need all of them, which makes this a job for a
      computer.
    </slip>
    <figure position=":0000:x:+8+7926.+5.45.4..7....3+2.+5..+7...5+72.18..2+861.7.+5..75.+8....8+13+7+5..6+7+56.8+2...+2.+3+1.+6+857:368 461 661 662 939::"/>
  </lesson>
</chapter>
