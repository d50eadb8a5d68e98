<?xml version="1.0" encoding="UTF-8"?>
<chapter>
  <title>Wings</title>

  <lesson technique="xy-wing" relatives="xyz-wing w-wing xy-chain naked-triple">
    <what>
      Three cells have two candidates each. The pivot has X and Y. It sees two pincers, one with X
      and Z, the other with Y and Z. Then Z goes from every cell that sees both pincers. The move is
      also called a Y-Wing.
    </what>
    <what same="sees"/>
    <why>
      The pivot has only two cases. If it is X, the pincer with X and Z must be Z. If it is Y, the
      pincer with Y and Z must be Z.
    </why>
    <why>
      You need not know which case is true. In both, a pincer is Z, so a cell that sees both pincers
      always sees a Z.
    </why>
    <spot>
      Turn on Bi-value to light the cells with two candidates. Take one as the pivot, and look among
      the lit cells that it sees for one that shares just one digit with it. Those two cells tell
      you the exact pair that the other pincer needs.
    </spot>
    <spot>
      When the three cells are corners of a rectangle that spans four boxes, the fourth corner is
      the only target. When a pincer shares the pivot’s box, up to five cells see both pincers:
      check them all.
    </spot>
    <slip>A target must see both pincers. Whether it sees the pivot does not matter.</slip>
    <slip>
      All three cells must have exactly two candidates, and only Z is eliminated. A pivot that also
      has Z makes an XYZ-Wing, with fewer targets.
    </slip>
    <slip>
      Both pincers may turn out to be Z, so the wing does not tell you what any of its own cells is.
    </slip>
    <figure position=":0000:x:+6+2584+9+7+31+3+1+9..5+6+487+4+81+3+6+529+9+5...+148.8.+1..+4+2+5.23+45+87..+6+59+2+61+837+4+1.+34.2..+5+4...+5+3..+2:::"
            removes="7r8c2">
      The pivot r5c5 sees one pincer along its row and the other down its column. Z is 7, and the
      only target is the fourth corner, r8c2.
    </figure>
    <figure position=":0000:x:+2.+8.93+5+64.5..2+68.9+6...+5+8.2.+82+1+9+3+7456.6.+51+4.+82+4.+58+6+2....+86+34+12.+5+5.+26+89.+4114.+2+75+6.+8:968::"
            removes="3r2c3 3r3c3">
      Here the pincer r9c3 shares a box with the pivot r7c1. More cells see both pincers, and two of
      them lose Z, which is 3.
    </figure>
  </lesson>

  <lesson technique="xyz-wing" relatives="xy-wing wxyz-wing als-xz">
    <what>
      A pivot with X, Y and Z sees two pincers, one with just X and Z, the other with just Y and Z.
      Then Z goes from every cell that sees all three.
    </what>
    <why>If the pivot is X or Y, one of the pincers is Z. Otherwise the pivot is Z itself.</why>
    <spot>
      Start from a cell with three candidates. Look for one pincer in its box, and the other in its
      row or column outside the box.
    </spot>
    <slip>
      Unlike in an XY-Wing, a target must see the pivot too. That leaves at most two cells.
    </slip>
    <figure position=":0000:x:+4.1..+5+82+6.69.1.4+5+3..24.+6+1+97.4...+13+6+8+1.6....+79.+9+36...1+4+6...5.+98.3...69+74.9....7+6+35:252 256 276 314 355 715 744 824 854 856 882 892 895::"/>
  </lesson>

  <lesson technique="w-wing" relatives="xy-wing remote-pair aic">
    <what>
      Two cells have the same two candidates, X and Y. In some house, X has just two places, and
      each of them sees one of the two cells. Then Y goes from every cell that sees both.
    </what>
    <why>
      One of the two places is X. The cell that it sees cannot be X as well, so that cell is Y.
    </why>
    <spot>
      Turn on Bi-value and find twins that do not see each other. For each of their digits, look for
      a strong link that joins them.
    </spot>
    <slip>The digit that goes is the one that is not on the strong link.</slip>
    <figure position=":0000:x:+48+3..1+75+6+1+7+5+83+6+94292+6+75+43+18.+3...7+12551...3..7....+1.4..3+4..69..+1.5.1.8.....+1+3.....:285 295 445 455 688 788 943 954 955 964 998::"/>
  </lesson>

  <lesson technique="wxyz-wing" relatives="xyz-wing als-xz naked-quad">
    <what>
      Four cells have four digits between them. For every digit but one, Z, all its places in those
      cells see each other. Then Z goes from every cell that sees all the Zs of the wing.
    </what>
    <why>
      Each of the other three digits can fill only one of the four cells. So at least one cell is Z.
    </why>
    <spot>
      Look for a Naked Quad that is bent round a corner, with its cells shared between a box and a
      line.
    </spot>
    <slip>
      If a second digit has places in the wing that do not see each other, it could fill two cells,
      and the count fails.
    </slip>
    <figure position=":0000:x:.+9.....75.6+5.+7....8+7.4+5.6+9+29+5.7..+21.+32...5+7..+7+14..2+53.+5+89..7.2.+6+32.8+4.+57+1475+2..6.:114 115 116 124 316 375 614 659 814 824 846 954 964 999::"/>
  </lesson>
</chapter>
