% A scale and a loader work at their own pace, and meet when a parcel changes hands. %
process Conveyor =
  ( ? integer weight; boolean ready;
    ! integer load;
  )
  (| parcel := weight when (weight > 0)
   | parcel ^= when ready
   | load := (parcel + (before when ready)) default before
   | before := load$1 init 0
   | load ^= ready
   |)
  where
    integer parcel, before;
  end;
