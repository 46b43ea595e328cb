module KnightSpec (spec) where

import Test.Hspec
import Knight (knightProbability)

spec :: Spec
spec = describe "knightProbability" $ do
  it "is right in a corner" $
    knightProbability 3 2 0 0 `shouldBe` 0.0625
  it "is right beside the centre" $
    knightProbability 5 3 1 2 `shouldBe` 0.5
