#include "graph/GraphExport.h"

#include "GraphPainter.h"
#include "graph/Export.h"
#include "history/Writing.h"

#include <QBuffer>
#include <QFileDialog>

namespace mortise::studio {
namespace {

Result<QByteArray> encode(const QString& path, const graph::Scene& scene, const graph::Look& look)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == u"svg")
        return graph::toSvg(scene, look);
    if (ending == u"dot" || ending == u"gv")
        return graph::toDot(scene, {.layers = look.layers});
    if (ending != u"png")
        return Failure{Tr::tr("The graph was not saved as %1. Its name must end in .svg, .png or .dot.").arg(path)};
    QBuffer buffer;
    if (!graphImage(scene, look).save(&buffer, "PNG"))
        return Failure{Tr::tr("The image could not be made.")};
    return buffer.data();
}

void exportTo(Shell& shell, const GraphStage& stage, const QString& path)
{
    graph::Look look = stage.look();
    look.runMarks.clear();
    const auto make = [path, scene = stage.scene(), look]() -> Result<Change> {
        const Result<QByteArray> bytes = encode(path, *scene, look);
        Change change;
        if (const Result<> added = bytes ? change.write(*diskFiles(), path, *bytes) : bytes.failure(); !added)
            return added.failure();
        return change;
    };
    exportInBackground(shell, Tr::tr("Exporting the graph"), parentFolder(path), make,
                       {Severity::Note, Tr::tr("The graph is saved as %1.").arg(path)});
}

} // namespace

void askToExportGraph(Shell& shell, const GraphStage& stage)
{
    auto* dialog = new QFileDialog(shell.widget(), Tr::tr("Export the Graph"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(
        {Tr::tr("SVG drawing (*.svg)"), Tr::tr("PNG image (*.png)"), Tr::tr("Graphviz file (*.dot)")});
    dialog->setDefaultSuffix(u"svg"_s);
    dialog->selectFile(u"graph"_s);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section(u'.', -1).section(u')', 0, 0));
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, &stage,
                     [&shell, &stage](const QString& path) { exportTo(shell, stage, path); });
    dialog->open();
}

} // namespace mortise::studio
