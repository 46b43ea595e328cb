import XCTest
@testable import Knight

final class KnightTests: XCTestCase {
    func testCorner() {
        XCTAssertEqual(Solution().knightProbability(3, 2, 0, 0), 0.0625, accuracy: 0.00001)
    }

    func testBesideTheCentre() {
        let chance: Double = Solution().knightProbability(5, 3, 1, 2)
        XCTAssertEqual(chance, 0.5, accuracy: 1e-5, "three moves")
    }
}
