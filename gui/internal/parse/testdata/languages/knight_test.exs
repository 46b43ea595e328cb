defmodule KnightTest do
  use ExUnit.Case

  test "corner" do
    assert Solution.knight_probability(3, 2, 0, 0) == 0.0625
  end

  test "beside the centre" do
    assert_in_delta Solution.knight_probability(5, 3, 1, 2), 0.5, 1.0e-5
  end
end
