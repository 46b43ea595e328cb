import io.kotest.core.spec.style.StringSpec
import io.kotest.matchers.doubles.plusOrMinus
import io.kotest.matchers.shouldBe

class KnightTest : StringSpec({
    "corner" {
        Solution().knightProbability(3, 2, 0, 0) shouldBe 0.0625
    }
    "beside the centre" {
        Solution().knightProbability(5, 3, 1, 2) shouldBe (0.5 plusOrMinus 1e-5)
    }
})
