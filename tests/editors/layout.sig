% Both editors must indent this as `tickwise fmt` does. %
module Tools =
  constant integer LIMIT = 3;
  process Count = { integer STEP; } ( ? event tock; ! integer n; )
    (| n := n$1 init 0 + STEP | n ^= tock |);
end;

process Layout =
  ( ? integer x; ! integer y, n; )
  pragmas
    Main
  end pragmas
  (| x ^= y
   | y := x when (x > -LIMIT) default
     -x
   | (| n := Count{2}(seen)
      | seen := ^x
      |) / seen
   |)
  where
    use Tools;
    [2]integer spare;
  end;
