#include "core/learn/conjugate_gradients.hpp"
#include "core/learn/network.hpp"
#include "tests/helpers/fixtures.hpp"

using namespace spliceglass;
using namespace spliceglass::testing;

namespace {

Eigen::MatrixXd randomMatrix(Random& random, Eigen::Index rows, Eigen::Index columns) {
    return Eigen::MatrixXd::NullaryExpr(rows, columns, [&] { return random.between(-1, 1); });
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePapersNetworkHas29Weights() { QCOMPARE((NetworkShape{12, 2}.weightCount()), 29); }

    void theGradientAgreesWithFiniteDifferences() {
        Random random(1);
        for (const NetworkShape shape : {NetworkShape{12, 2}, NetworkShape{5, 7}}) {
            const Examples examples{randomMatrix(random, 40, shape.inputs),
                                    (randomMatrix(random, 40, 1).array() > 0).cast<double>(),
                                    randomMatrix(random, 40, 1).array() + 2};
            const Eigen::VectorXd weights = randomMatrix(random, shape.weightCount(), 1);
            Eigen::VectorXd gradient;
            Eigen::VectorXd unused;
            networkLoss(shape, examples, 0.01, weights, gradient);
            for (Eigen::Index index = 0; index < weights.size(); ++index) {
                const Eigen::VectorXd step = 1e-6 * Eigen::VectorXd::Unit(weights.size(), index);
                const double slope = (networkLoss(shape, examples, 0.01, weights + step, unused) -
                                      networkLoss(shape, examples, 0.01, weights - step, unused)) /
                                     2e-6;
                QVERIFY(std::abs(slope - gradient[index]) < 1e-8);
            }
        }
    }

    void conjugateGradientsFindTheBottomOfRosenbrocksValley() {
        const auto valley = [](const Eigen::VectorXd& point, Eigen::VectorXd& gradient) {
            const double bend = point[1] - point[0] * point[0];
            gradient = Eigen::Vector2d(-400 * point[0] * bend - 2 * (1 - point[0]), 200 * bend);
            return 100 * bend * bend + (1 - point[0]) * (1 - point[0]);
        };
        QVERIFY((minimise(valley, Eigen::Vector2d(-1.2, 1), 200, {}) - Eigen::Vector2d(1, 1)).norm() < 1e-5);
    }

    void aNetworkLearnsExclusiveOrForPointsItNeverSaw() {
        Random random(2);
        const auto differ = [](const Eigen::MatrixXd& points) -> Eigen::ArrayXd {
            return (points.col(0).array() * points.col(1).array() < 0).cast<double>();
        };
        const Eigen::MatrixXd seen = randomMatrix(random, 400, 2);
        const Eigen::MatrixXd unseen = randomMatrix(random, 400, 2);
        const Eigen::VectorXd weights =
            trainNetwork({2, 6}, {seen, differ(seen), Eigen::ArrayXd::Ones(400)}, {500, 1e-5}, random, {});
        const Eigen::VectorXf single = weights.cast<float>();
        const Committee committee({2, 6}, {std::vector<float>(single.size()), {single.begin(), single.end()}});
        int right = 0;
        for (Eigen::Index row = 0; row < unseen.rows(); ++row) {
            const std::vector<float> outputs = committee.outputs(unseen.row(row).cast<float>());
            QCOMPARE(outputs[0], 0.5F);
            right += (outputs[1] > 0.5F) == (differ(unseen)[row] > 0) ? 1 : 0;
        }
        QVERIFY(right > 375);
    }
};

QTEST_GUILESS_MAIN(LearningTest)
#include "learning_test.moc"
