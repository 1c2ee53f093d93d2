% A water meter. It counts pulses, and on request works out the digit sum of the count as a check for the reader.

  echo '{"pulse": [true, true, true, false], "ask": [false, false, true, false]}' | tickwise sim meter.sig --flows -
%
process Meter =
  ( ? boolean pulse, ask;
    ! integer shown, check; )
  (| pulse ^= ask ^= litres
   | litres := ((before + 7) when pulse) default before
   | before := litres$1 init 0
   | shown := litres when ask
   | (ready, check) := DigitSum(when ask, shown) at ask
   |)
  where
    integer litres, before;
    event ready;

    % One round of the loop for each digit. %
    thread DigitSum =
      ( ? event go; integer n;
        ! event done; integer sum; )
      (| rest := n default (rest$1 / 10)
       | total := ((0 when go) default total$1) + rest modulo 10
       | rest ^= tick
       | done := when rest < 10
       | sum := total when done
       |)
      where integer rest, total; end;
  end;
