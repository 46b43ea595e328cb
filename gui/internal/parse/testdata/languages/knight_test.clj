(ns knight-test
  (:require [clojure.test :refer [deftest is]]
            [knight :refer [knight-probability]]))

(deftest corner
  (is (= 0.0625 (knight-probability 3 2 0 0))))

(deftest beside-the-centre
  (is (= 0.5 (knight-probability 5 3 1 2))))
