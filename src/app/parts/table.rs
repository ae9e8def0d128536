use augury::formats::Table;
use leptos::prelude::*;

use crate::browser;

/// With `export`, it offers itself as a CSV file of that name.
#[component]
pub fn DataTable(
    #[prop(into)] table: Signal<Table>,
    #[prop(optional, into)] export: Option<String>,
) -> impl IntoView {
    let draw = move || {
        let table = table.read();
        let numeric: Vec<bool> = (0..table.columns.len())
            .map(|column| table.is_numeric(column))
            .collect();
        let head = table.columns.iter().zip(&numeric).map(|(name, &numeric)| {
            view! {
                <th scope="col" class:number=numeric>
                    {name.clone()}
                </th>
            }
        });
        let row = |cells: &Vec<_>| {
            let cells = cells.iter().zip(&numeric).map(|(cell, &numeric): (&augury::formats::Cell, _)| view! { <td class:number=numeric>{cell.to_string()}</td> });
            view! { <tr>{cells.collect_view()}</tr> }
        };
        view! {
            <thead>
                <tr>{head.collect_view()}</tr>
            </thead>
            <tbody>{table.rows.iter().map(row).collect_view()}</tbody>
        }
    };
    let label = export.clone().unwrap_or_else(|| "Table".into());
    let button = export.map(|name| {
        let save = move |_| {
            browser::download(
                &format!("{name}.csv"),
                "text/csv",
                table.read_untracked().to_csv().as_bytes(),
            )
        };
        view! {
            <div class="exports">
                <button class="quiet" on:click=save>
                    "CSV"
                </button>
            </div>
        }
    });
    view! {
        <div class="scroller" tabindex="0" role="group" aria-label=label>
            <table>{draw}</table>
        </div>
        {button}
    }
}
