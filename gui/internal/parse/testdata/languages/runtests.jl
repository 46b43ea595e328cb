using Test
include("knight.jl")

@testset "knight" begin
    @test isapprox(knight_probability(3, 2, 0, 0), 0.0625; atol=1e-5)
    @test knight_probability(5, 3, 1, 2) ≈ 0.5 atol=1e-5
end
