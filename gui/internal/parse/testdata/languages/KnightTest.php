<?php
use PHPUnit\Framework\TestCase;

final class KnightTest extends TestCase
{
    public function testChances(): void
    {
        $solution = new Solution();
        $this->assertSame(0.0625, $solution->knightProbability(3, 2, 0, 0));
        $this->assertEqualsWithDelta(0.5, $solution->knightProbability(5, 3, 1, 2), 0.00001);
    }
}
