using NUnit.Framework;

[TestFixture]
public class KnightTests
{
    [Test]
    public void Corner() => new Solution().KnightProbability(3, 2, 0, 0).Should().BeApproximately(0.0625, 1e-5);

    [Test]
    public void BesideTheCentre()
    {
        var actual = new Solution().KnightProbability(5, 3, 1, 2);

        Assert.That(actual,
            Is.EqualTo(0.5).Within(0.00001));
    }
}
