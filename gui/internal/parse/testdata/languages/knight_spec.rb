require 'knight'

RSpec.describe 'knight_probability' do
  it 'is right on a 3x3 board' do
    expect(knight_probability(3, 2, 0, 0)).to eq(0.0625)
  end

  it 'is right beside the centre' do
    chance = knight_probability(5, 3, 1, 2)
    expect(chance).to be_within(0.00001).of(0.5)
  end
end
