#include "libtiled_peer.hpp"

#include <QFile>
#include <QFileInfo>
#include <QGuiApplication>
#include <QJsonDocument>
#include <memory>
#include <stdexcept>

#include <libtiled/map.h>
#include <libtiled/mapreader.h>
#include <libtiled/tilelayer.h>
#include <libtiled/varianttomapconverter.h>

#include "report.hpp"

namespace tw::bench {
namespace {

/// libtiled's pictures need an application, although none is found here.
void start_qt() {
    static int no_arguments = 0;
    if (QGuiApplication::instance() != nullptr) return;
    qputenv("QT_QPA_PLATFORM", "minimal");
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    new QGuiApplication(no_arguments, nullptr);
}

std::unique_ptr<Tiled::Map> read_with_libtiled(const QString& name) {
    if (name.endsWith(".tmx")) return Tiled::MapReader().readMap(name);
    QFile file(name);
    if (!file.open(QIODevice::ReadOnly)) return nullptr;
    const QVariant contents = QJsonDocument::fromJson(file.readAll()).toVariant();
    return Tiled::VariantToMapConverter().toMap(contents, QFileInfo(name).dir());
}

}  // namespace

TimedLoad load_with_libtiled(const std::filesystem::path& file) {
    start_qt();
    const QString name = QString::fromStdString(file.string());
    std::unique_ptr<Tiled::Map> map;
    TimedLoad load{time_ms([&] { map = read_with_libtiled(name); })};
    if (!map) throw std::runtime_error("libtiled cannot load " + file.string());
    for (Tiled::Layer* layer : map->tileLayers()) {
        for (const Tiled::Cell& cell : *layer->asTileLayer()) load.nonempty_cells += cell.isEmpty() ? 0 : 1;
    }
    return load;
}

}  // namespace tw::bench
