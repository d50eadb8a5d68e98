<?xml version="1.0" encoding="UTF-8"?>
<chapter>
  <title>Singles, Intersections and Subsets</title>

  <lesson technique="full-house" relatives="hidden-single naked-single">
    <what>
      A house is a row, a column or a box. When a house has one empty cell left, that cell takes the
      missing digit.
    </what>
    <why id="once">Every house holds each of the digits 1 to 9 exactly once.</why>
    <spot>After each digit that you place, glance along its row, its column and its box.</spot>
    <slip>Do not stop at rows and columns: a box is a house too.</slip>
    <figure position=":0000:x:9+4+5+21+3+78...+25974..+73....+9+52+5.97..+8.41+7..+582....8...5.7.5...2.+7....6+7..+2.2.7....+4.:::"/>
  </lesson>

  <lesson technique="hidden-single" relatives="full-house naked-single hidden-pair">
    <what>A digit has only one place left in a row, a column or a box, so it goes there.</what>
    <why same="once"/>
    <spot>
      Take one digit and one box. Cross off the rows and columns that already hold the digit, and
      see whether one empty cell is left. Then try rows and columns in the same way.
    </spot>
    <slip>
      The cell may have other candidates too. They do not matter: they are what hides the single.
    </slip>
    <figure position=":0000:x:..327..1..62.9..7.....3.9......8..25......1.4..85..6.9.....4.....435...1.359....8:::"/>
  </lesson>

  <lesson technique="naked-single" relatives="full-house hidden-single naked-pair">
    <what>
      A cell has only one candidate left, so it takes that digit. A candidate is a digit that has
      not been ruled out for the cell.
    </what>
    <why>
      A cell sees the other cells of its row, its column and its box, and cannot repeat their
      digits. With eight digits ruled out, the ninth remains.
    </why>
    <spot>
      Look where a crowded row, column and box meet, and count off the digits that the cell sees.
    </spot>
    <slip id="notes">
      Partial notes mislead. Make sure that every candidate you have not noted is really ruled out.
    </slip>
    <figure position=":0000:x:..3+85+9+41+79+1+73+468+2548+5..+1+3+9+6..91...64.....2..975......+3....1..3+8.7...8.4...8...6..:::"/>
  </lesson>

  <lesson technique="pointing" relatives="claiming empty-rectangle hidden-single">
    <what>
      Within a box, all the places for a digit lie in one row or column. The digit goes from the
      rest of that line.
    </what>
    <why>
      The box needs the digit, and wherever it goes there, it is in that line. The line cannot hold
      a second one.
    </why>
    <spot>Light one digit, and look for a box where its two or three candidates line up.</spot>
    <slip>The eliminations are outside the box. The candidates that do the pointing stay.</slip>
    <figure position=":0000:x:..+46....21+67+82+539+4..5...+6.1+6.+8..+273+9..2+9.7+4+684+7+9+3+68+21+5..6...+1.+7..3...9.6+7.129+6.4+3:475 485 544 571 572::"/>
  </lesson>

  <lesson technique="claiming" relatives="pointing x-wing">
    <what>
      Within a row or column, all the places for a digit lie in one box. The digit goes from the
      rest of that box.
    </what>
    <why>
      The line needs the digit, and wherever it goes there, it is in that box. The box cannot hold a
      second one.
    </why>
    <spot>Light one digit, and look for a line whose two or three candidates share a box.</spot>
    <slip>Check the whole line: one more candidate outside the box spoils the claim.</slip>
    <figure position=":0000:x:..+46....21+67+82+539+4..5...+6.1+6.+8..+273+9..2+9.7+4+684+7+9+3+68+21+5..6...+1.+7..3...9.6+7.129+6.4+3:475 485 544 571 572::"/>
  </lesson>

  <lesson technique="naked-pair" relatives="hidden-pair naked-triple remote-pair">
    <what>
      Two cells of a house have the same two candidates and no others. Both digits go from the rest
      of the house.
    </what>
    <why id="naked">
      There are as many cells as digits, and no digit can repeat. So these cells use up all of those
      digits, in whatever order.
    </why>
    <spot>
      Turn on Bi-value, which lights the cells with two candidates, and look for twins in one house.
    </spot>
    <slip id="twohouses">Cells that share both a line and a box clear both houses.</slip>
    <figure position=":0000:x:2+6.5.8.9.+8+79.1.5.63..+6.9...1+9.....62+7+28+96+1..+54.6..29.+1+6.+7.+95.1.+9..8.+6.57+58.+147+6.+9:347 368 428 447 745 765::"/>
  </lesson>

  <lesson technique="hidden-pair" relatives="naked-pair hidden-triple hidden-single">
    <what>
      In one house, two digits fit only in the same two cells. All other candidates go from those
      cells.
    </what>
    <why id="hidden">
      The house needs each of these digits, and there are only just enough cells for them. No room
      is left there for anything else.
    </why>
    <spot>
      Note the digits that have just two places in a house, and look for two with the same places.
    </spot>
    <slip id="inside">
      The eliminations are inside the pattern’s cells, not in the rest of the house.
    </slip>
    <figure position=":0000:x:..2+3..1..3+9.+71.624...9.....+57+48+3+19+62...5.4+38+7+8..+67.+4+5+19+5+7+1+83+2+46+28.+4..71.4..2.+7...:::"/>
  </lesson>

  <lesson technique="naked-triple" relatives="naked-pair hidden-triple naked-quad xy-wing">
    <what>
      Three cells of a house have only three candidates between them. Those digits go from the rest
      of the house.
    </what>
    <why same="naked"/>
    <spot id="pool">
      Start from a cell with few candidates. Add cells of its house that bring in few new digits,
      until you have as many cells as digits.
    </spot>
    <slip>
      No cell needs all three digits: cells with 1 and 2, with 2 and 3, and with 1 and 3 make a
      triple.
    </slip>
    <slip same="twohouses"/>
    <figure position=":0000:x:...9..+6+2+46.9.4+2.7.7+4+2+6+1+58+93+2......164....69+82.+68.2.43.5.....2.+8.1+4+2+68.+5.82..5....:164 194 196 313 344 353 393 394 522 542 543 554 745 753 766 774 797 799 946 976::"/>
  </lesson>

  <lesson technique="hidden-triple" relatives="hidden-pair naked-triple hidden-quad">
    <what>
      In one house, three digits fit only in the same three cells. All other candidates go from
      those cells.
    </what>
    <why same="hidden"/>
    <spot id="rare">
      List the places of the digits that are scarce in a house, and pool them until you have as many
      digits as cells. The house’s other empty cells form a naked set, which may be easier to see.
    </spot>
    <slip id="notall">
      A digit need not be in all of the cells, but it must be nowhere else in the house.
    </slip>
    <slip same="inside"/>
    <figure position=":0000:x:...9..+6+2+46.9.4+2.7.7+4+2+6+1+58+93+2......164....69+82.+68.2.43.5.....2.+8.1+4+2+68.+5.82..5....:164 194 196 313 344 353 393 394 522 542 543 554 745 753 766 774 797 799 946 976::"/>
  </lesson>

  <lesson technique="naked-quad" relatives="naked-triple hidden-quad wxyz-wing">
    <what>
      Four cells of a house have only four candidates between them. Those digits go from the rest of
      the house.
    </what>
    <why same="naked"/>
    <spot same="pool"/>
    <slip>No cell needs all four digits, but a fifth digit in any of them spoils the quad.</slip>
    <figure position=":0000:x:5.4+1+2....8.+37....1...+83..542.75+9.+1.61.9..+7+5...+5+8.+123+7+9...2..+4.77.5.6..1....9+718.+5:372 382 392 452 454 482 618 626 628 632 633 637 671 672 691 692 917 918 922 926 932 937::"/>
  </lesson>

  <lesson technique="hidden-quad" relatives="hidden-triple naked-quad">
    <what>
      In one house, four digits fit only in the same four cells. All other candidates go from those
      cells.
    </what>
    <why same="hidden"/>
    <spot same="rare"/>
    <slip same="notall"/>
    <slip same="inside"/>
    <figure position=":0000:x:5.4+1+2....8.+37....1...+83..542.75+9.+1.61.9..+7+5...+5+8.+123+7+9...2..+4.77.5.6..1....9+718.+5:372 382 392 452 454 482 618 626 628 632 633 637 671 672 691 692 917 918 922 926 932 937::"/>
  </lesson>
</chapter>
