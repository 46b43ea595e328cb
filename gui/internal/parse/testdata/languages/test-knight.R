library(testthat)

test_that("the knight's chances are right", {
  expect_equal(knight_probability(3, 2, 0, 0), 0.0625)
  p <- knight_probability(5, 3, 1, 2)
  expect_equal(p, 0.5, tolerance = 1e-5)
})
